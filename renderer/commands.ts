import { type Ref, ref } from 'vue'
import type { Args, Method, Value } from '#shared/contract/index'
import { Refusal } from '#shared/refusal'
import { call, messageOf } from './client'
import { oncePerPress } from './presses'
import { useSaga } from './stores/saga'
import { useToasts } from './stores/toasts'
import { useUnsaved } from './stores/unsaved'

/** These take the open saga, and any form with it, off the screen. */
const LEAVING: Method[] = ['saga.close', 'saga.open', 'saga.create', 'saga.sample', 'backups.restore']

const warningsIn = (value: unknown): string[] =>
  value && typeof value === 'object' && 'warnings' in value && Array.isArray(value.warnings)
    ? value.warnings
    : []

/** Changes the saga, refreshes every screen and shows any warnings. A refusal is thrown, for a form to show. */
export const perform = async <M extends Method>(method: M, args: Args<M>): Promise<Value<M>> => {
  if (LEAVING.includes(method) && !(await useUnsaved().mayLeave())) throw new Refusal('The saga stays open.')
  const value = await call(method, args).finally(useSaga().refresh)
  const warnings = warningsIn(value)
  const more = warnings.length > 4 ? [`…and ${warnings.length - 4} more.`] : []
  if (warnings.length) useToasts().show([...warnings.slice(0, 4), ...more].join('\n'), 'warning')
  return value
}

export const toastError = (error: unknown): undefined => void useToasts().show(messageOf(error), 'error')

/** A button's work. It is not done twice for one press, and a failure becomes a toast and undefined. */
export const orToast = <T>(work: Promise<T>): Promise<T | undefined> => oncePerPress(work).catch(toastError)

/** `perform` for a button: a refusal becomes a toast, and the answer undefined. */
export const run = <M extends Method>(method: M, args: Args<M>): Promise<Value<M> | undefined> =>
  orToast(perform(method, args))

/** Whether a die in view is mistyped. If so, the focus goes to it. */
export const faultyDie = (): boolean => {
  const within = [...document.querySelectorAll('.dialog')].at(-1) ?? document
  return within.querySelector<HTMLInputElement>('.dice-input :invalid')?.reportValidity() === false
}

interface Attempt {
  busy: Ref<boolean>
  error: Ref<string | undefined>
  /** Whether the work succeeded. It is not done twice for one press, nor with a mistyped die. */
  attempt: (work: () => unknown) => Promise<boolean>
}

/** The state of a form's submit button, and the refusal to show beside it. */
export const useAttempt = (): Attempt => {
  const busy = ref(false)
  const error = ref<string>()
  const attempt: Attempt['attempt'] = async (work) => {
    if (busy.value || faultyDie()) return false
    busy.value = true
    error.value = undefined
    try {
      await oncePerPress(Promise.resolve().then(work))
      return true
    } catch (thrown) {
      error.value = messageOf(thrown)
      return false
    } finally {
      busy.value = false
    }
  }
  return { busy, error, attempt }
}

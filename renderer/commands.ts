import { type Ref, ref } from 'vue'
import type { Args, Method, Value } from '#shared/contract/index'
import { call, messageOf } from './client'
import { touchesPast, useReview } from './stores/review'
import { useSaga } from './stores/saga'
import { useToasts } from './stores/toasts'

const warningsIn = (value: unknown): string[] =>
  value && typeof value === 'object' && 'warnings' in value && Array.isArray(value.warnings)
    ? value.warnings
    : []

/**
 * Changes the saga, refreshes every screen and shows any warnings. A change to the past goes through
 * the review first. A refusal is thrown, for a form to show.
 */
export const perform = async <M extends Method>(method: M, args: Args<M>): Promise<Value<M>> => {
  const send = touchesPast(method, args) ? useReview().through : call
  const value = await send(method, args).finally(useSaga().refresh)
  const warnings = warningsIn(value)
  const more = warnings.length > 4 ? [`…and ${warnings.length - 4} more.`] : []
  if (warnings.length) useToasts().show([...warnings.slice(0, 4), ...more].join('\n'), 'warning')
  return value
}

/** Shows a failure as a toast, and then gives undefined. */
export const orToast = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((error) => void useToasts().show(messageOf(error), 'error'))

/** `perform` for a button: a refusal becomes a toast, and the answer undefined. */
export const run = <M extends Method>(method: M, args: Args<M>): Promise<Value<M> | undefined> =>
  orToast(perform(method, args))

interface Attempt {
  busy: Ref<boolean>
  error: Ref<string | undefined>
  /** Whether the work succeeded. A second press while it runs does nothing. */
  attempt: (work: () => unknown) => Promise<boolean>
}

/** The state of a form's submit button, and the refusal to show beside it. */
export const useAttempt = (): Attempt => {
  const busy = ref(false)
  const error = ref<string>()
  const attempt: Attempt['attempt'] = async (work) => {
    if (busy.value) return false
    busy.value = true
    error.value = undefined
    try {
      await work()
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

import { useRouter } from 'vue-router'
import type { MenuCommand } from '#shared/bridge'
import { bridge } from '../client'
import { perform, run, toastError } from '../commands'
import { CONTENTS, SHORTCUTS, useHelp } from '../help/help'
import { useSaga } from '../stores/saga'
import { useToasts } from '../stores/toasts'
import { useOpening } from '../welcome/opening'

type Step = 'undo' | 'redo'

export const stepThrough = async (step: Step): Promise<void> => {
  if (!useSaga().status?.[step]) return
  // Not `run`: here, two quick presses mean two steps.
  const done = await perform(`saga.${step}`, {}).catch(toastError)
  if (done) useToasts().show(`${step === 'undo' ? 'Undone' : 'Redone'}: ${done.label}`)
}

const isTyping = (): boolean =>
  document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio], [type=file])') ?? false

/** Text undo in a field, and the saga's elsewhere, but never behind an open dialog. */
const stepInFocus = (step: Step): void => {
  if (isTyping()) document.execCommand(step)
  else if (!document.querySelector('.dialog')) void stepThrough(step)
}

const stepFor = ({ ctrlKey, metaKey, shiftKey, altKey, key }: KeyboardEvent): Step | undefined => {
  if (!(ctrlKey || metaKey) || altKey) return undefined
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo'
  return ctrlKey && key.toLowerCase() === 'y' ? 'redo' : undefined
}

/** Answers the desktop's menu, and the Undo keys wherever the host has not caught them first. */
export const useMenuCommands = (): void => {
  const router = useRouter()
  const saga = useSaga()
  const opening = useOpening()
  const commands: Record<MenuCommand, () => unknown> = {
    new: opening.create,
    open: opening.browse,
    close: () => run('saga.close', {}),
    import: () => saga.status && router.push('/import'),
    guide: () => (useHelp().page = CONTENTS),
    shortcuts: () => (useHelp().page = SHORTCUTS),
    about: () => router.push('/about'),
    undo: () => stepInFocus('undo'),
    redo: () => stepInFocus('redo'),
    refresh: saga.refresh,
  }
  bridge?.onCommand((command) => commands[command]())

  window.addEventListener('keydown', (event) => {
    const step = stepFor(event)
    if (!step || isTyping()) return
    event.preventDefault()
    stepInFocus(step)
  })
}

/**
 * One press of a button does its work once. This watches the whole window, so that no form or button
 * has to see to it: a double click, Enter held down and Enter followed by a click are each one press.
 */
import { catchingUp } from './query'

/** How long a button stays deaf after its work is done, unless she turns to something else. */
const ECHO_MILLISECONDS = 600

/** The buttons of the press that is being handled: the one clicked, or all that send its form. */
let pressed: Element[] = []
let lastClicked: Element | null = null
let lastClickWorked = false
const working = new Set<Element>()
const echoing = new Map<Element, ReturnType<typeof setTimeout>>()

const release = (button: Element): void => {
  clearTimeout(echoing.get(button))
  echoing.delete(button)
  button.removeAttribute('aria-disabled')
}
const releaseAll = (): void => [...echoing.keys()].forEach(release)

/** Keeps the button that was just pressed deaf until `work` is done. After a failure it answers at once. */
export const oncePerPress = async <T>(work: Promise<T>): Promise<T> => {
  const buttons = pressed
  pressed = []
  if (buttons.length) lastClickWorked = true
  for (const button of buttons) {
    working.add(button)
    button.setAttribute('aria-disabled', 'true')
  }
  try {
    const value = await work
    for (const button of buttons) echoing.set(button, setTimeout(release, ECHO_MILLISECONDS, button))
    return value
  } catch (error) {
    buttons.forEach(release)
    throw error
  } finally {
    for (const button of buttons) working.delete(button)
  }
}

const swallow = (event: Event): void => {
  event.preventDefault()
  event.stopImmediatePropagation()
}

const begin = (event: Event, buttons: Element[]): void => {
  if (buttons.some((button) => working.has(button) || echoing.has(button))) return swallow(event)
  releaseAll()
  pressed = buttons
  setTimeout(() => pressed === buttons && (pressed = []))
}

const click = (event: MouseEvent): void => {
  const button = event.target instanceof Element ? event.target.closest('button') : null
  // The first half of a double click may have put something else under the pointer.
  if (event.detail > 1 && (lastClickWorked || (button && button !== lastClicked))) return swallow(event)
  lastClicked = button
  lastClickWorked = false
  begin(event, button ? [button] : [])
  // A form that opened now would start from figures that are about to be replaced, and save them back.
  const behind = catchingUp()
  if (!behind || event.defaultPrevented || !button?.closest('main')) return
  swallow(event)
  void behind.then(() => button.isConnected && button.click())
}

const submit = (event: SubmitEvent): void =>
  begin(event, [...(event.target as HTMLFormElement).querySelectorAll('button:not([type="button"])')])

const keydown = (event: KeyboardEvent): void => {
  const newLine = event.target instanceof HTMLTextAreaElement && !event.ctrlKey && !event.metaKey
  if (event.repeat && (event.key === 'Escape' || (event.key === 'Enter' && !newLine))) swallow(event)
}

export const watchPresses = (): void => {
  window.addEventListener('click', click, true)
  window.addEventListener('submit', submit, true)
  window.addEventListener('keydown', keydown, true)
  window.addEventListener('input', releaseAll, true)
}

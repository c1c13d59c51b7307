import { type Directive, nextTick } from 'vue'
import { folded, matches } from '#shared/words'
import type { Choosing } from './pass'

const diceIn = (within: Element): HTMLInputElement[] => [
  ...within.querySelectorAll<HTMLInputElement>('.dice-input input'),
]

const enter = (die: HTMLElement | null | undefined): void => {
  die?.focus()
  if (die instanceof HTMLInputElement) die.select()
}

const leadingIn = (within: Element): HTMLInputElement[] =>
  diceIn(within).filter((one) => one.closest('.leading'))

const onwardFrom = (within: Element): HTMLElement | null =>
  within.closest('form')?.querySelector('.primary') ?? document.getElementById('next-step')

/** Dice are called in any order, so letters typed in one lead to the die of the person so named. */
const seeker = (within: Element): ((event: KeyboardEvent) => void) => {
  let typed = ''
  const nameOf = (die: Element): string => die.closest('tr')?.querySelector('th')?.textContent ?? ''
  const named = (text: string): HTMLInputElement | undefined =>
    leadingIn(within).find((die) => folded(nameOf(die)).startsWith(folded(text))) ??
    leadingIn(within).find((die) => matches(nameOf(die), text))
  return (event) => {
    const { key, target, ctrlKey, metaKey } = event
    if (key === 'Shift') return
    const spells = /^\p{L}$/u.test(key) || (key === ' ' && typed !== '')
    if (!spells || ctrlKey || metaKey || !diceIn(within).some((die) => die === target))
      return void (typed = '')
    event.preventDefault()
    typed = named(typed + key) ? typed + key : key
    enter(named(typed))
  }
}

const press = async (within: HTMLElement, pass: () => Choosing, event: KeyboardEvent): Promise<void> => {
  const die = diceIn(within).find((one) => one === event.target)
  if (!die || !['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return
  event.preventDefault()
  const beside = (by: number): HTMLInputElement | undefined =>
    diceIn(within)[diceIn(within).indexOf(die) + by]
  const before = pass().draft
  die.dispatchEvent(new Event('change'))
  if (!die.validity.valid) return
  if (event.key === 'ArrowUp' || event.shiftKey) return enter(beside(-1))
  await nextTick()
  if (pass().draft !== before) {
    // Dice are called in quick succession, so the next person's must not wait on what this one leads to.
    const leading = leadingIn(within)
    const following = leading.includes(die) && leading[leading.indexOf(die) + 1]
    if (following) return enter(following)
    await pass().settled()
    await nextTick()
    if (document.activeElement !== die) return
  }
  enter(beside(1) ?? (event.key === 'Enter' ? onwardFrom(within) : die))
}

/** The control in focus and then, the nearest first, the dice that could stand in for it. */
const standIns = new WeakMap<Element, Element[]>()

/**
 * Enter and the arrows go from die to die, and the focus moves to a neighbour when a result takes
 * its control away. Each person's first die is inside `.leading`.
 */
export const vDiceKeys: Directive<HTMLElement, () => Choosing> = {
  mounted(within, { value: pass }) {
    within.addEventListener('keydown', (event) => press(within, pass, event))
    within.addEventListener('keydown', seeker(within))
  },
  beforeUpdate(within) {
    const active = document.activeElement
    const dice = diceIn(within)
    const later = dice.filter(
      (die) => active && active.compareDocumentPosition(die) & Node.DOCUMENT_POSITION_FOLLOWING,
    )
    standIns.set(within, active && within.contains(active) ? [active, ...later, ...dice.reverse()] : [])
  },
  updated(within) {
    const [active, ...others] = standIns.get(within) ?? []
    if (active && !active.isConnected)
      enter(diceIn(within).find((die) => die === others.find((one) => one.isConnected)))
  },
}

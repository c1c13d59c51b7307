import type { Ruleset } from '#rules/engine/ruleset'
import type { Certainty } from '#shared/contract/imports'
import type { Person } from '../people'
import { squeezed } from '../text'
import { isNone, rounded, type Understood, withSigns } from './figures'
import type { Section } from './labels'

/** One section's view of the stat block that it adds to. */
export interface Reading extends Person {
  section: Section
  rules: Ruleset
}

export const keepAsNote = ({ leftovers, section }: Reading): void => void leftovers.push(section.printed)

/** `names` are the values that it is about. */
export const warn = (
  reading: Reading,
  text: string,
  names: readonly string[],
  certainty: Certainty = 'doubtful',
): void => {
  const { line, label } = reading.section
  reading.warnings.push({ line, text })
  for (const name of names) reading.unsure.push({ label, name, certainty })
}

export const understood = <Item>(
  reading: Reading,
  { items, rest }: Understood<Item>,
  what: string,
): Item[] => {
  if (rest.length) {
    reading.leftovers.push(`${what}: ${rest.join(', ')}`)
    warn(
      reading,
      `“${rest.join(', ').slice(0, 80)}” could not be read among the ${what}, and is kept in the notes.`,
      rest,
      'unread',
    )
  }
  return items
}

/** "2 (15)": the figures of a line. A line that says more than its figures is also kept in the notes. */
export const figuresIn = (reading: Reading): [first?: number, bracketed?: number] => {
  const body = withSigns(rounded(squeezed(reading.section.body)))
  const [all = '', first, second] =
    /^([+-]?\d{1,6})(?: ?\( ?(\d{1,6})(?: (?:aging |warping )?points?| pts?| xp)? ?\))?/i.exec(body) ?? []
  if (!isNone(body.slice(all.length))) keepAsNote(reading)
  return [first ? Number(first) || 0 : undefined, second ? Number(second) : undefined]
}

import type { TraitEntry } from '#rules/catalogue/trait-entry'
import type { Ruleset } from '#rules/engine/ruleset'

/** What may set one magus's magic apart: a Virtue or Flaw of one of the saga's supplements. */

/** Whether it can be had at creation with no choice, and with no more on the sheet than a House. */
const standsAlone = (
  { name, asks, limits = {}, brings, grants, xp, marks = [] }: TraitEntry,
  house: string,
): boolean => {
  const { house: needed = house, excludes: _excludes, times: _times, ...others } = limits
  return (
    needed === house &&
    !name.includes('(') &&
    !(asks ?? brings ?? grants ?? xp) &&
    !Object.keys(others).length &&
    !marks.includes('childish')
  )
}

/** The Hermetic Virtues or Flaws of the saga's supplements. Those of Mysteries and lost magic are won in play, and are left out. */
export const ofSupplements = ({ catalogue }: Ruleset, kind: 'virtue' | 'flaw', house: string): string[] =>
  catalogue
    .items('traits')
    .filter((entry) => entry.kind === kind && entry.type === 'Hermetic' && entry.sizes.length === 1)
    .filter((entry) => entry.book && !NOT_DRAWN_ON.includes(entry.book) && standsAlone(entry, house))
    .map(({ name }) => name)

const NOT_DRAWN_ON: readonly string[] = [
  'core',
  'mysteries',
  'houses-of-hermes-mystery-cults',
  'ancient-magic',
  'legends-of-hermes',
  'hedge-magic',
]

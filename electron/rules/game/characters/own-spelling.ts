import { stemsOf } from '#rules/catalogue/names'
import type { Character } from '#rules/engine/state'

/** "Area Lore: Provence" and "Provence Lore" are one Ability, and so are "Craft Smith" and "Craft: Smith". */

const FAMILY = /Lore|Craft|Profession/
const AREA = ['area']
const ORGANIZATION = ['organization', 'house', 'mystery', 'cult']

const isSame = (a: readonly string[], b: readonly string[]): boolean => {
  const is = (words: readonly string[], kind: readonly string[]): boolean =>
    words.some((word) => kind.includes(word))
  const named = (words: readonly string[]): string =>
    words
      .filter((word) => !AREA.includes(word) && !ORGANIZATION.includes(word))
      .sort()
      .join()
  // A covenant's Area Lore is not its Organization Lore.
  const differ = (is(a, AREA) && is(b, ORGANIZATION)) || (is(a, ORGANIZATION) && is(b, AREA))
  return named(a) === named(b) && !differ
}

/** An Ability as this sheet has it, so that a book or a teacher that words it otherwise adds to the same score. */
export const ownSpelling = (subject: string, who?: Character): string => {
  const family = who && !who.xp.has(subject) && FAMILY.exec(subject)?.[0]
  if (!family) return subject
  const akin = [...who.xp.keys()].filter((one) => one.includes(family))
  const words = akin.length ? stemsOf(subject) : []
  return akin.find((one) => isSame(words, stemsOf(one))) ?? subject
}

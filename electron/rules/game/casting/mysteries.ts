import type { Adjustment } from '#rules/engine/modifier'
import type { Ruleset } from '#rules/engine/ruleset'
import { nonZero, term } from '#rules/engine/total'
import { score, scoreInUse } from '#rules/game/characters/scores'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { artsOf, lowestArt } from '#rules/game/magic/arts'
import { arithmeticOf, bookBonus } from '#rules/game/mysteries/terms'
import type { Term } from '#shared/total'
import type { Casting } from './casting-form'

/** What Mysteries, and the mastery abilities of cults, add to a casting. */

const charmsIn = (rules: Ruleset, casting: Casting): { charms: number; categories: number } => {
  const charms = casting.charms ? Math.min(casting.charms, score(rules, casting.who, 'Faerie Magic')) : 0
  return { charms, categories: Math.min(charms, casting.charmCategories ?? 1) }
}

export const mysteryScoreTerms = (
  rules: Ruleset,
  { who, names, rote, numerologistsBook: book }: Casting,
): Term[] =>
  nonZero([
    term('Names of Power', names ? Math.min(names, scoreInUse(rules, who, MAGIC_THEORY).value) : 0),
    term('A Rote: arithmetic', rote ? arithmeticOf(rules, who) : 0),
    term('Numerologist’s Book', rote && book ? bookBonus(rules, who, book) : 0),
  ])

/** A sin counts as a Magical Focus does, and so is divided in spontaneous magic. */
export const sinTerms = (rules: Ruleset, casting: Casting): Term[] =>
  casting.sin ? [term('Chthonic Magic: a sin', lowestArt(rules, casting.who, artsOf(casting)))] : []

export const mysteryTotalTerms = (rules: Ruleset, casting: Casting): Adjustment[] => {
  const { who, goeticArt } = casting
  const { charms, categories } = charmsIn(rules, casting)
  return [
    { label: 'Charms', add: charms + categories },
    { label: `Goetic Mastery: ${goeticArt}`, add: goeticArt ? scoreInUse(rules, who, goeticArt).value : 0 },
  ]
}

const REPRESENTATION = 2

/** What charms add to the Penetration multiplier, given an Arcane Connection. */
export const charmSympathy = (rules: Ruleset, casting: Casting): number => {
  const { categories } = charmsIn(rules, casting)
  return categories && REPRESENTATION + categories - 1
}

export const hierarchyTerms = ({ masteries, hierarchy = 0 }: Casting): Term[] =>
  masteries.includes('Goetic Mastery') ? nonZero([term('Hierarchy × 5', 5 * hierarchy)]) : []

/** The levels by which a spell against Infernal Might counts higher. */
export const apotropaicLevels = ({ masteries, mastery, hierarchy = 0 }: Casting): number =>
  masteries.includes('Apotropaic Mastery') ? mastery * Math.max(0, hierarchy) : 0

import { isAccelerated, isLivingLanguage } from '#rules/catalogue/abilities'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, count, isAlive, kindOf, tidy, xpIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { isArt } from '#shared/arts'
import { type Characteristic, CHARACTERISTIC_NAMES } from '#shared/character'
import { type Season, yearOf } from '#shared/season'
import type { Figure } from '#shared/sheet-draft'
import type { Term, Total } from '#shared/total'
import type { Progress } from '#shared/views/sheet'
import { folded } from '#shared/words'
import { hasMark, hasTaken, taken } from './traits'

declare module '#rules/engine/ruleset' {
  interface Procedures {
    /** The Ability that serves where a rule names this one. Whatever is on the sheet serves as it is. */
    abilityFor(subject: string, who?: Character): string
  }
  interface Variant {
    /** The Ability that has taken the place of one, in every use and all study. */
    mergedInto?(subject: string): string | undefined
    /** For each of the 5th edition's Abilities that it lacks, the most like it. Only generated people and goals go by these. */
    nearest?: Readonly<Record<string, string>>
  }
}

/** Decrepitude and Warping rise as a 5th edition Ability does. */
export const POINTS_COST = 5

export const pointsFor = (score: number, cost: number): number => (cost * score * (score + 1)) / 2

export const progress = (points: number, cost: number): Progress => {
  const score = Math.floor((Math.sqrt((8 * Math.max(0, points)) / cost + 1) - 1) / 2)
  return { score, extra: tidy(Math.max(0, points) - pointsFor(score, cost)), step: cost * (score + 1) }
}

export const pointsIn = ({ score, extra }: Figure, cost: number): number => pointsFor(score, cost) + extra

export const costOf = (rules: Ruleset, subject: string): number =>
  isArt(subject) || isAccelerated(subject) ? 1 : rules.tables.abilityCost
export const xpFor = (rules: Ruleset, subject: string, score: number): number =>
  pointsFor(score, costOf(rules, subject))
export const scoreAt = (rules: Ruleset, subject: string, xp: number): number =>
  progress(xp, costOf(rules, subject)).score

/** The bare score, which is what counts for learning, teaching and writing about a subject. */
export const score = (rules: Ruleset, who: Character, subject: string): number =>
  scoreAt(rules, subject, xpIn(who, rules.procedures.abilityFor(subject, who)))

/** What a generated person or a proposed goal has in place of one of the 5th edition's subjects. */
export const nearestAbility = (rules: Ruleset, subject: string, who?: Character): string => {
  const kept = who?.xp.has(subject) || rules.catalogue.named('abilities', subject)?.name === subject
  const near = kept
    ? undefined
    : rules.variants.findLast(({ nearest }) => nearest?.[subject])?.nearest?.[subject]
  return rules.procedures.abilityFor(near ?? subject, who)
}

/** The score when it is used, with Puissant and the like, and with the speciality if it is one of those given. */
export const scoreInUse = (
  rules: Ruleset,
  who: Character,
  asked: string,
  specialities: readonly string[] = [],
): Total => {
  const subject = rules.procedures.abilityFor(asked, who)
  const speciality = who.specialities.get(subject)
  const applies = speciality && specialities.some((one) => one.toLowerCase() === speciality.toLowerCase())
  const base = [
    term(subject, score(rules, who, subject)),
    ...(applies ? [term(`Speciality: ${speciality}`, 1)] : []),
  ]
  return reckon(rules, 'scoreInUse', total(subject, base), {
    who,
    subjects: [subject],
    tags: applies ? ['speciality'] : [],
  })
}

export const decrepitude = (who: Character): number => progress(count(who, 'decrepitude'), POINTS_COST).score
export const warpingScore = (who: Character): number => progress(count(who, 'warping'), POINTS_COST).score

/** The year less the year of birth. The dead stop at their last year. */
export const ageAt = ({ facts }: Character, season: Season): number | null =>
  facts.born === undefined ? null : yearOf(Math.min(season, facts.died ?? season)) - facts.born

/** The age that aging rolls and Longevity Rituals go by. */
export const effectiveAge = (who: Character, season: Season): number | null => {
  const age = ageAt(who, season)
  return age === null ? null : age + count(who, 'extraYears')
}

/** A roll at the end of a year decides how the next year's age shows. */
export const apparentAge = (who: Character, season: Season): number | null => {
  const age = effectiveAge(who, season)
  const pending = who.facts.sparedIn === yearOf(Math.min(season, who.facts.died ?? season)) ? 1 : 0
  return age === null ? null : age - count(who, 'youth') + pending
}

/** The Aging Chart of Apprentices: the first age of each row, and what it takes from Size. */
// prettier-ignore
const CHILDHOOD = [[0, -3], [1, -3], [2, -3], [3, -2], [4, -2], [5, -2], [6, -2], [8, -2], [10, -2], [12, -1], [14, 0], [16, 0]] as const

/** What childhood takes from Characteristics and Size, so many rows up or down. It is an overlay by age, never stored. */
export const childhood = (age: number | null, rows = 0): { characteristics: number; size: number } => {
  const row = Math.max(0, CHILDHOOD.findLastIndex(([from]) => from <= (age ?? Infinity)) + rows)
  return { characteristics: Math.min(0, row - 10), size: CHILDHOOD[row]?.[1] ?? 0 }
}

/** A Late Bloomer is one row lower in the table, and one who Grows Quickly is one higher for Size. */
export const childhoodOf = (
  { rules, season }: Pick<World, 'rules' | 'season'>,
  who: Character,
): ReturnType<typeof childhood> => {
  const age = who.facts.might ? null : ageAt(who, season)
  if (age === null || age >= 16) return childhood(null)
  const rows = hasTaken(rules, who, 'late-bloomer') ? -1 : 0
  const { size } = childhood(age, rows + (hasTaken(rules, who, 'grows-quickly') ? 1 : 0))
  return { ...childhood(age, rows), size }
}

export const characteristic = (
  world: Pick<World, 'rules' | 'season'>,
  who: Character,
  name: Characteristic,
): Total => {
  const label = CHARACTERISTIC_NAMES[name]
  const lost = childhoodOf(world, who).characteristics
  const deft =
    lost < 0 &&
    taken(world.rules, who, 'deft-characteristic').some(({ choice = '' }) =>
      [label, name].some((one) => folded(one) === folded(choice)),
    )
  const young = deft ? Math.trunc(lost / 2) : lost
  const terms: Term[] = [term(label, count(who, name)), ...(young ? [term(`A child’s ${label}`, young)] : [])]
  return total(label, terms)
}

export const artsOpened = (who: Character): boolean =>
  kindOf(who) === 'magus' || [...who.xp.keys()].some(isArt)

export const isGifted = (rules: Ruleset, who: Character): boolean =>
  artsOpened(who) || kindOf(who) === 'apprentice' || hasMark(rules, who, 'gift')

export const isApprentice = (who: Character): boolean => kindOf(who) === 'apprentice' && isAlive(who)

/** The living language that someone speaks best. */
export const nativeLanguageOf = (who: Character): string | undefined =>
  [...who.xp.keys()].filter(isLivingLanguage).sort((a, b) => xpIn(who, b) - xpIn(who, a))[0]

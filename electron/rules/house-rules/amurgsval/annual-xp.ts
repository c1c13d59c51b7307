import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, xpIn } from '#rules/engine/state'
import { adjusted, term, total } from '#rules/engine/total'
import { masterOf } from '#rules/game/apprentices/record'
import { xpFor } from '#rules/game/characters/scores'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { isArt } from '#shared/arts'
import { seasonsOf, yearOf } from '#shared/season'
import { isMastery } from '#shared/spell'
import { counted } from '#shared/words'
import { isLanguage, isSupernatural, subjectNamed } from '../../catalogue/abilities'

export const RULE = 'amurgsval.apprentice-training'
export const LATIN = 'Speak Latin'

/** What fifteen years give, besides the native tongue and the free xp; in the order in which annual xp goes to it. */
export const PACKAGE = {
  [LATIN]: 5,
  'Scribe Latin': 3,
  'Hermes Lore': 2,
  'Hermes History': 2,
  'Parma Magica': 2,
  [MAGIC_THEORY]: 5,
}
export const OWN_TONGUE = 4

/** Her choice, or else the Ability in which her master is furthest ahead of her. */
const freeSubject = ({ state }: World, who: Character, held: (subject: string) => number): string => {
  const chosen = who.choices.get(RULE)
  if (chosen) return subjectNamed(chosen, who.xp.keys())
  const master = masterOf(state, who) ?? who
  const lead = (subject: string): number => xpIn(master, subject) / (1 + held(subject))
  const [best = 'Concentration'] = [...master.xp.keys()]
    .filter(
      (one) => !(one in PACKAGE) && ![isArt, isMastery, isLanguage, isSupernatural].some((is) => is(one)),
    )
    .sort((a, b) => lead(b) - lead(a))
  return best
}

export const giveAnnualXp = (world: World, out: Outcome, who: Character, yearly: number): void => {
  const { rules, season } = world
  const real = seasonsOf(yearOf(season)).filter((one) => who.trainingSeasons.get(`${one}`) === 'real').length
  const annual = adjusted(total('Annual xp', [term('A year of apprenticeship', yearly, 'house rule')]), [
    { label: counted(real, 'real season') + ' of training', add: -real, notBelow: 0, tag: 'house rule' },
  ])
  out.line(who, 'Annual xp').totals.push(annual)
  const given = new Map<string, number>()
  const held = (subject: string): number => xpIn(who, subject) + (given.get(subject) ?? 0)
  const give = (subject: string, xp: number): void => void given.set(subject, (given.get(subject) ?? 0) + xp)
  // The first point of Latin is outside the annual xp, and every language is free past its first.
  for (const language of new Set([
    LATIN,
    ...[...who.xp.keys()].filter((one) => isLanguage(one) && xpIn(who, one) >= 1),
  ])) {
    const short = xpFor(rules, language, language === LATIN ? PACKAGE[LATIN] : OWN_TONGUE) - held(language)
    if (short > 0) give(language, short)
  }
  for (let point = 0; point < annual.value; point++) {
    const [wanted] =
      Object.entries(PACKAGE).find(
        ([one, aim]) => one !== MAGIC_THEORY && held(one) < xpFor(rules, one, aim),
      ) ?? []
    give(point ? (wanted ?? freeSubject(world, who, held)) : MAGIC_THEORY, 1)
  }
  for (const [subject, xp] of given) out.grant(who, subject, xp)
}

import { isLivingLanguage, isSupernatural } from '#rules/catalogue/abilities'
import type { World } from '#rules/engine/ruleset'
import { type Character, xpIn } from '#rules/engine/state'
import { ageAt, nativeLanguageOf } from '#rules/game/characters/scores'
import { TABLES } from '#rules/game/tables'
import { Routine } from '#shared/activities'
import { isArt } from '#shared/arts'
import { isMastery } from '#shared/spell'
import type { ActivityDraft } from './agenda'

export const [SCHOOL_AGE, WORKING_AGE] = [6, 15]

/** A small child's season, in first points of the native language. Six years of them make about a score of 5. */
const SPEECH = 0.6

export interface Livelihood {
  age: number
  language?: string
  /** The trade, the pastime, and what fills the winter. */
  subjects: readonly (string | undefined)[]
  pious?: boolean
  /** What an Ability's first point costs in the saga's edition. */
  abilityCost?: number
}

const allYear = (idea: ActivityDraft): Routine => Routine.parse([idea, idea, idea, idea])

export const retiredYear = (who: string): Routine => allYear({ kind: 'other', who, title: 'Retired' })

/** The year of someone who does not study magic: two seasons of work, and two of their own. */
export const usualYear = (
  who: string,
  { age, language, subjects, pious, abilityCost = TABLES.abilityCost }: Livelihood,
): Routine => {
  const work = (subject: string): ActivityDraft => ({ kind: 'work', who, shares: [{ subject }] })
  const practise = (subject: string): ActivityDraft => ({ kind: 'practice', who, shares: [{ subject }] })
  if (age < SCHOOL_AGE)
    return allYear({
      kind: 'other',
      who,
      title: 'Growing up',
      shares: language ? [{ subject: language, points: Math.ceil(SPEECH * abilityCost) }] : [],
    })
  if (age < WORKING_AGE)
    return Routine.parse([practise('Athletics'), practise('Swim'), work('Animal Handling'), work('Folk Ken')])
  const [trade = 'Profession: Servant', pastime = 'Folk Ken', third = trade] = subjects
  const winter: ActivityDraft = pious
    ? { kind: 'worship', who, shares: [{ subject: 'Church Lore' }] }
    : practise(third)
  return Routine.parse([work(trade), practise(pastime), work(trade), winter])
}

/** What a sheet tells of how someone lives: the best Abilities are the trade and the pastimes. */
export const livelihoodOf = ({ season, rules }: World, who: Character): Livelihood => {
  const best = [...who.xp.keys()].sort((a, b) => xpIn(who, b) - xpIn(who, a))
  return {
    age: ageAt(who, season) ?? WORKING_AGE,
    language: nativeLanguageOf(who),
    subjects: best.filter(
      (subject) => ![isArt, isMastery, isLivingLanguage, isSupernatural].some((is) => is(subject)),
    ),
    abilityCost: rules.tables.abilityCost,
    pious: who.personality.has('Pious'),
  }
}

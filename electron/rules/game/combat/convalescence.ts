import type { Adjustment } from '#rules/engine/modifier'
import type { Ruleset, World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import type { Convalescence, Wound } from '#shared/topics/combat'
import { counted } from '#shared/words'
import { DAYS, daysMissed, RECOVERY } from './courses'
import { woundPenalty } from './wounds'

/** What the days spent wounded take from a season's work. */

type When = Pick<World, 'state' | 'rules' | 'season'>

export const UNHURT: Convalescence = { days: 0, slowed: 0, abed: 0 }

/** At −6 or worse, nothing useful can be done. */
export const isAbed = (rules: Ruleset, who: Character, wounds: readonly Wound[]): boolean =>
  woundPenalty(rules, who, wounds) <= -6 || wounds.some(({ severity }) => severity === 'incapacitating')

/** The tally after so many more days with these wounds. */
export const tallyAfter = (
  rules: Ruleset,
  tally: Convalescence,
  who: Character,
  wounds: readonly Wound[],
  days: number,
): Convalescence => {
  const abed = isAbed(rules, who, wounds)
  return {
    days: tally.days + days,
    slowed: tally.slowed + (!abed && woundPenalty(rules, who, wounds) <= -3 ? days : 0),
    abed: tally.abed + (abed ? days : 0),
  }
}

/** The wound after so many days, if every roll went well. */
const atBest = (wound: Wound, days: number): Wound[] => {
  const { better, days: interval } = RECOVERY[wound.severity]
  const left = days - (interval - wound.days)
  if (left < 0) return [wound]
  return better === 'healed' ? [] : atBest({ ...wound, severity: better, days: 0 }, left)
}

/** A season as wounds from earlier ones leave it: the days played out, and the rest at best. */
const convalescence = ({ state, rules, season }: When, who: Character): Convalescence => {
  const played = who.convalescence.get(`${season}`) ?? UNHURT
  const wounds = [...who.wounds.values()].filter(({ since }) => since < season)
  let tally = played
  while (wounds.length && tally.days < DAYS.season) {
    const days = tally.days - played.days
    const left = wounds.flatMap((wound) => atBest(wound, days + daysMissed(state, wound, season)))
    tally = tallyAfter(rules, tally, who, left, 1)
  }
  return tally
}

export const studyCost = (when: When, who: Character): Adjustment[] => {
  const { slowed, abed } = convalescence(when, who)
  const months = Math.min(3, Math.floor(abed / DAYS.month))
  const lost: Adjustment = {
    label: `${counted(months, 'month')} in bed with wounds`,
    times: (3 - months) / 3,
    round: 'up',
  }
  return [
    ...(months ? [lost] : []),
    ...(slowed >= DAYS.month ? [{ label: 'Halved by a month or more of wounds', times: 0.5 }] : []),
  ]
}

/** Days at −3 or worse are days away from the laboratory. */
export const labCost = (when: When, who: Character): Adjustment[] => {
  const { slowed, abed } = convalescence(when, who)
  const days = Math.ceil(slowed + abed)
  if (days > 20) return [{ label: 'Too long wounded for laboratory work', max: 0 }]
  return days > 10 ? [{ label: `${days} days lost to wounds`, add: -(10 + 2 * (days - 10)) }] : []
}

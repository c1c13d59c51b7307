import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, count } from '#rules/engine/state'
import { FAERIE_BODY } from '#shared/topics/mysteries'
import { counted } from '#shared/words'
import { FATIGUE_LEVELS, levelsLost } from './wounds'

/** Both kinds come off one set of levels, and the short-term ones are the more serious. */
export interface Fatigue {
  lost: number
  /** How many of the lost levels take a night's rest each. */
  longTerm: number
}

/** The minutes of quiet rest that win back a level, from Winded to Unconscious. */
export const REST_MINUTES = [2, 10, 30, 60, 120] as const

type When = Pick<World, 'rules' | 'season'>

export const fatigueName = (lost: number): string => FATIGUE_LEVELS[lost]?.[0] ?? 'Unconscious'

export const fatigueOf = (when: When, who: Character): Fatigue => ({
  lost: levelsLost(when, who),
  longTerm: Math.min(who.longFatigue.get(`${when.season}`) ?? 0, levelsLost(when, who)),
})

/** Mystery Cults, Becoming: a faerie body has no Fatigue levels. */
export const isTireless = (who: Character): boolean => who.mysteries.has(FAERIE_BODY)

/** What a faerie body pays in place of a Fatigue level, to exert itself or to cast a spontaneous spell with a die. */
export const feignEffort = (out: Outcome, who: Character): string => {
  if (count(who, 'confidence') < 1)
    out.warn(who, `${who.name} has no Confidence Point with which to exert a faerie body.`)
  else out.count(who, 'confidence', -1)
  return 'a Confidence Point'
}

/** As one part of any entry. */
export const setFatigue = ({ season }: When, out: Outcome, who: Character, fatigue: Fatigue): void => {
  const key = `${season}`
  const lost = isTireless(who) ? 0 : Math.min(fatigue.lost, FATIGUE_LEVELS.length)
  const longTerm = Math.min(fatigue.longTerm, lost)
  out.hold(who, { list: 'fatigue', key, value: lost || null })
  if (longTerm !== (who.longFatigue.get(key) ?? 0))
    out.hold(who, { list: 'longFatigue', key, value: longTerm || null })
}

const described = ({ lost, longTerm }: Fatigue): string =>
  `${fatigueName(lost)}${longTerm ? `, with ${counted(longTerm, 'long-term level')}` : ''}`

export const tiring: EventRule<'tiring'> = ({ who: id, levels: lost, ...given }, context, out) => {
  const who = characterIn(context.state, id)
  const longTerm = Math.min(given.longTerm ?? fatigueOf(context, who).longTerm, lost)
  if ((given.longTerm ?? 0) > lost)
    out.warn(who, `The long-term levels are among those lost in all, so only ${lost} can be long-term.`)
  out.summary = `${who.name} is ${described({ lost, longTerm })}`
  out.line(who, fatigueName(lost))
  setFatigue(context, out, who, { lost, longTerm })
}

/** Short-term levels come back one by one, the worst first. A night brings them all back, and one long-term level. */
export const rested = (before: Fatigue, minutes: number, nights: number): Fatigue => {
  const longTerm = Math.max(0, before.longTerm - nights)
  let [lost, left] = [before.lost, nights ? Infinity : minutes]
  while (lost > longTerm && (left -= REST_MINUTES[lost - 1] ?? 0) >= 0) lost--
  return { lost, longTerm }
}

export const rest: EventRule<'rest'> = ({ who: id, minutes, nights = 0 }, context, out) => {
  const who = characterIn(context.state, id)
  const after = rested(fatigueOf(context, who), minutes ?? Infinity, nights)
  const time = nights ? counted(nights, 'night') : minutes ? counted(minutes, 'minute') : 'a while'
  out.summary = `${who.name} rests for ${time}, and is ${described(after)}`
  out.line(who, `Rests for ${time}`).details.push(described(after))
  setFatigue(context, out, who, after)
}

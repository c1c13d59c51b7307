import type { State } from '#rules/engine/state'
import type { Season } from '#shared/season'
import type { Severity, Wound } from '#shared/topics/combat'
import { signed } from '#shared/words'

export const DAYS = { day: 1, week: 7, month: 30, season: 90 }
/** An Incapacitating Wound is rolled for at sunrise and sunset. */
export const TICK = 0.5

interface Course {
  days: number
  interval: string
  /** The Ease Factors. */
  stable: number
  improves: number
  /** What a stable result adds to later rolls. */
  stableBonus: number
  better: Severity | 'healed'
  worse: Severity | 'dead'
}

// prettier-ignore
export const RECOVERY: Record<Severity, Course> = {
  light: { days: DAYS.week, interval: 'each week', stable: 4, improves: 10, stableBonus: 3, better: 'healed', worse: 'medium' },
  medium: { days: DAYS.month, interval: 'each month', stable: 6, improves: 12, stableBonus: 3, better: 'light', worse: 'heavy' },
  heavy: { days: DAYS.season, interval: 'each season', stable: 9, improves: 15, stableBonus: 3, better: 'medium', worse: 'incapacitating' },
  incapacitating: { days: TICK, interval: 'twice a day', stable: 1, improves: 9, stableBonus: -1, better: 'heavy', worse: 'dead' },
}

export const prognosisOf = ({ severity, bonus }: Wound): string => {
  const { interval, stable, improves } = RECOVERY[severity]
  return `Roll ${interval}${bonus ? ` at ${signed(bonus)}` : ''}: stable on ${stable}, better on ${improves}`
}

/**
 * The days before a season for which a wound's rolls have not been made. It counts as taken at the end of its own
 * season. One that format 1 stored, when nothing healed unasked, begins where the saga then stood.
 */
export const daysMissed = (state: State, { since, tended = since }: Wound, season: Season): number => {
  const upgraded = state.undated('upgraded').get('wounds')?.season ?? Infinity
  return DAYS.season * Math.max(0, season - Math.max(tended + 1, season < upgraded ? -Infinity : upgraded))
}

import type { World } from '#rules/engine/ruleset'
import { type Character, xpIn } from '#rules/engine/state'
import { score, xpFor } from '#rules/game/characters/scores'
import { MOST_SEASONS } from '#shared/goals'
import { bestYields, xpCurve, raised, seasonsTo } from './xp-curve'
import { type Measure, measure, type Study } from './study'

export interface Ranked extends Study {
  /** The experience that it would give this season. */
  gain: number
}

/** Someone who has no goal in a subject looks so many levels ahead. */
const LEVELS_AHEAD = 10

/**
 * The planner's first, quick plan toward a score, taken one season at a time. It is for those whose seasons are
 * settled as they come: an apprentice in a curriculum, and magi as years pass. Keep one for a whole run of seasons,
 * since it remembers what each book gives each reader.
 */
export class QuickPlan {
  private readonly readings = new Map<string, Measure>()

  /** These studies of one subject, the one that leaves the fewest seasons to go first. Those that give nothing are left out. */
  next(world: World, who: Character, studies: readonly Study[], aim?: number): Ranked[] {
    const [{ subject } = { subject: '' }] = studies
    const { rules } = world
    const now = xpIn(who, subject)
    const top = xpFor(rules, subject, aim ?? score(rules, who, subject) + LEVELS_AHEAD)
    const useful = studies
      .map((study) => ({ study, found: this.measured(world, who, study) }))
      .filter(({ found }) => raised(now, found) > now)
      .sort((a, b) => b.found.gain - a.found.gain)
    const repeatable = bestYields(
      useful.flatMap(({ study, found }) => (study.once === undefined ? found : [])),
    )
    const singleUse = useful.filter(
      ({ study }, at) =>
        study.once !== undefined && useful.findIndex((one) => one.study.once === study.once) === at,
    )
    return useful
      .map(({ study, found }) => {
        const xp = raised(now, found)
        const left = singleUse.flatMap((one) => (one.study.once === study.once ? [] : one.found.gain))
        const seasons =
          useful.length > 1 ? seasonsTo(xpCurve(xp, top, repeatable, left, MOST_SEASONS), top) : 0
        return { ...study, gain: xp - now, seasons }
      })
      .sort(
        (a, b) =>
          a.seasons - b.seasons ||
          Number(a.once !== undefined) - Number(b.once !== undefined) ||
          b.gain - a.gain,
      )
  }

  private measured(world: World, who: Character, study: Study): Measure {
    const { activity } = study
    const key = activity.kind === 'read' ? `${who.id} ${activity.book}` : undefined
    const found = (key && this.readings.get(key)) || measure(world, who.id, study)
    // A book that gives nothing today may once its reader has the language.
    if (key && found.gain) this.readings.set(key, found)
    return found
  }
}

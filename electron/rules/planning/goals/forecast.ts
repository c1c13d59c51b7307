import { peopleIn } from '#rules/engine/participants'
import type { World } from '#rules/engine/ruleset'
import { characterIn } from '#rules/engine/state'
import { Limits, type Pursuit } from '#shared/goals'
import type { Season } from '#shared/season'
import { type Outlook, turnOf } from './projection'
import { Availability } from './availability'
import { isReached, requirementsOf } from './tasks'

export const hasReached = (world: World, { who, goals }: Pick<Pursuit, 'who' | 'goals'>): boolean =>
  world.state.characters.has(who) &&
  isReached(
    world,
    who,
    requirementsOf({ world, who: characterIn(world.state, who), books: new Map(), teachers: [] }, goals),
  )

export interface Forecast {
  /** The season in which the plans, as they now stand, reach the goals. */
  reached?: Season
  /** The first of the adopted plans that breaks a rule or clashes with another's. */
  trouble?: { season: Season; text: string }
}

/** Plays someone's plans as they stand, to the last of them. */
export const forecast = (outlook: Outlook, pursuit: Pursuit): Forecast => {
  const { who, goals, due } = pursuit
  const { projection } = new Availability(outlook, { who, goals, limits: Limits.parse({}), pins: [] }, 0)
  const last = outlook.plans.reduce(
    (latest, { season, activity }) => (peopleIn(activity).includes(who) ? Math.max(latest, season) : latest),
    due,
  )
  let trouble: Forecast['trouble']
  for (let { world } = outlook; world.season <= last;) {
    const { season } = world
    const played = projection.play(world)
    const turn = turnOf(played, who)
    const [warning] = turn && pursuit.plans.includes(turn.id) ? turn.account.warnings : []
    if (warning) trouble ??= { season, text: warning.text }
    if (hasReached((world = played.next), pursuit)) return { reached: season, trouble }
  }
  return { trouble }
}

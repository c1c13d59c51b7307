import type { Simulation } from '#rules/planning/curriculum/planner'
import type { Activity } from '#shared/activities'
import type { Input } from '#shared/entry'
import type { Season } from '#shared/season'
import { dueIn, playedIn } from '../bookings'
import { Run } from '../run'
import type { Saga } from '../saga'

export interface Prelude {
  season: Season
  input: Input
}

/** The saga's open seasons, with the apprentice's part given season by season. `prelude` is what the wizard has yet to write. */
export const simulationFor = (
  saga: Saga,
  pupil: { id: string; name: string },
  prelude: readonly Prelude[],
): Simulation => {
  const given = [...prelude]
  const ahead = (when: Season): Input[] =>
    given.flatMap(({ season, input }) => (season === when ? input : []))
  const run = new Run(saga, { newcomer: pupil, ahead })
  let opened = saga.info.current
  return {
    open(season) {
      const world = run.opening((opened = season))
      const played = playedIn(saga, season).map(({ input }) => input)
      const absent: Activity = { kind: 'other', who: pupil.id, title: pupil.name, shares: [] }
      const due = dueIn(saga, world.state, season, [...played, absent])
      return { world, others: [...played, ...due.map(({ activity }) => activity)] }
    },
    play(input) {
      given.push({ season: opened, input })
      run.play(opened)
    },
  }
}

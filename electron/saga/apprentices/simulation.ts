import { HOUSE_RULES } from '#rules/assemble'
import { DiceRoller } from '#rules/engine/dice'
import { resolve, tryResolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { apply } from '#rules/engine/state'
import type { Simulation } from '#rules/planning/curriculum/planner'
import type { Activity } from '#shared/activities'
import { type Input, isActivity, PHASE } from '#shared/entry'
import type { Season } from '#shared/season'
import { dueIn, playedIn } from '../bookings'
import type { Saga } from '../saga'

export interface Prelude {
  season: Season
  input: Input
}

/**
 * The saga's open seasons as a `Run` plays them, but with the apprentice's part given season by
 * season, ahead of any plan or routine. `prelude` is what the wizard has yet to write.
 */
export const simulationFor = (
  saga: Saga,
  pupil: { id: string; name: string },
  prelude: readonly Prelude[],
): Simulation => {
  const fold = saga.journal.fold()
  const state = fold.to(saga.info.current, PHASE.opening, 0)
  state.names = new Map([...state.names, [pupil.id, pupil]])
  let id = saga.info.nextId
  let season = saga.info.current
  let opened: World | undefined

  const effectsOf = (input: Input, world: World): ReturnType<typeof resolve>['effects'] => {
    const context = { ...world, id: id++, dice: new DiceRoller() }
    return (isActivity(input) ? tryResolve(input, context) : resolve(input, context)).effects
  }
  const inputs = (): Input[] => prelude.flatMap((one) => (one.season === season ? one.input : []))
  const entered = (): Activity[] => playedIn(saga, season).map(({ input }) => input)
  const besides = (taken: Activity[]): Activity[] =>
    dueIn(saga, state, season, taken).map(({ activity }) => activity)

  const opening = (): World => {
    if (opened) return opened
    opened = saga.world(fold.to(season, PHASE.opening), season)
    for (const input of inputs()) if (!isActivity(input)) apply(state, season, effectsOf(input, opened))
    return opened
  }
  const play = (given: Activity[]): void => {
    const world = opening()
    const played = entered()
    const fresh = given.filter(({ who }) => !played.some((one) => one.who === who))
    const effects = [...fresh, ...besides([...played, ...fresh])].flatMap((activity) =>
      effectsOf(activity, world),
    )
    apply(state, season, effects)
    const closing = saga.world(fold.to(season, PHASE.closing), season)
    for (const { id: rule } of HOUSE_RULES.inForce(closing).filter(({ everySeason }) => everySeason))
      apply(state, season, effectsOf({ kind: 'grant', rule }, closing))
    season++
    opened = undefined
  }

  return {
    open(wanted) {
      while (season < wanted) play(inputs().filter(isActivity))
      const world = opening()
      const played = entered()
      const absent: Activity = { kind: 'other', who: pupil.id, title: pupil.name, shares: [] }
      return { world, others: [...played, ...besides([...played, absent])] }
    },
    play: (activity) => play([activity]),
  }
}

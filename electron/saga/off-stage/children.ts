import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, kindOf, onStage } from '#rules/engine/state'
import { ageAt, isGifted } from '#rules/game/characters/scores'
import { livelihoodOf, SCHOOL_AGE, usualYear, WORKING_AGE } from '#rules/planning/off-stage/routines'
import type { Activity, Routine } from '#shared/activities'
import { SheetChange } from '#shared/events'
import { sameData } from '#shared/same-data'
import { placeInYear } from '#shared/season'
import { laterRoutines, routinesIn, setRoutine } from '../routines'
import type { Saga } from '../saga'

/** One who grows up while years pass goes into service. */
const yearAt = (world: World, who: Character, more = {}): Routine =>
  usualYear(who.id, { ...livelihoodOf(world, who), subjects: [], ...more })

/** The children who have the usual routine of childhood, which changes as they grow. One that the GM made is kept. */
export class Children {
  /** With the language that each is learning. */
  private readonly growing = new Map<string, string | undefined>()

  constructor(
    private readonly saga: Saga,
    world: World,
  ) {
    const changing = new Set(laterRoutines(saga).flatMap(({ who, from }) => (from > world.season ? who : [])))
    for (const [id, routine] of routinesIn(saga, world.season)) {
      const who = world.state.characters.get(id)
      const [first] = routine
      const language = first?.kind === 'other' ? first.shares[0]?.subject : undefined
      if (
        who &&
        !changing.has(id) &&
        kindOf(who) === 'child' &&
        [0, SCHOOL_AGE].some((age) => sameData(routine, yearAt(world, who, { age, language })))
      )
        this.growing.set(id, language)
    }
  }

  /** A season of a child's routine, for the age that the child has reached in this World. */
  asGrown(world: World, activity: Activity): Activity {
    return (
      (this.growing.has(activity.who) && this.routineOf(world, activity.who)[placeInYear(world.season)]) ||
      activity
    )
  }

  /** Leaves each with the routine of the age that they have reached. */
  keepRoutines(world: World): void {
    for (const id of this.growing.keys()) setRoutine(this.saga, id, this.routineOf(world, id))
  }

  private routineOf(world: World, id: string): Routine {
    return yearAt(world, characterIn(world.state, id), { language: this.growing.get(id) })
  }
}

/** As a year closes, for the children who are of working age in the next. The Gifted are the GM's to place. */
export const comingOfAge = ({ rules, state, season }: World): SheetChange[] =>
  onStage(state)
    .filter(
      (who) => kindOf(who) === 'child' && !isGifted(rules, who) && ageAt(who, season + 1) === WORKING_AGE,
    )
    .map(({ id }) =>
      SheetChange.parse({ kind: 'sheet', who: id, set: { kind: 'grog' }, reason: 'Comes of age' }),
    )

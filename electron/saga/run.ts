import { plans } from '#db/schema'
import { HOUSE_RULES } from '#rules/assemble'
import { DiceRoller } from '#rules/engine/dice'
import { resolve, tryResolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { apply } from '#rules/engine/state'
import { seasonClashes } from '#rules/game/seasons/clashes'
import type { Activity } from '#shared/activities'
import type { Dice } from '#shared/dice'
import { type Entry, PHASE, type Phase } from '#shared/entry'
import type { Event } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { type ActivityEntry, type Due, dueIn, plansIn, playedIn } from './bookings'
import type { Fold } from './journal'
import type { Saga } from './saga'

export type Keyed<E extends Entry = Entry> = E & {
  /** What typed dice are kept under, and what the other dice are seeded with. */
  key: string
}
export type Turn = Keyed<ActivityEntry> & { status: 'entry' | 'plan' | 'routine' }

export interface RunDice {
  /** Without a seed nothing is rolled, and what needs a die stays open. */
  seed?: string
  dice?: Record<string, Dice>
}

interface RunOptions extends RunDice {
  /** Finds something to do for those whom an open season's entries, plans and routines leave free. */
  choose?: (world: World, taken: readonly Activity[]) => Activity[]
  /** What is done in place of a routine's season. */
  routine?: (world: World, activity: Activity) => Activity
}

const FURTHEST_YEARS = 100

/**
 * Plays seasons on a state of its own, and writes nothing until it is committed. The grid, a look
 * at the future, closing a season and the year's end are all one of these, so they cannot disagree.
 */
export class Run {
  /** What a commit would write. */
  readonly made: Keyed[] = []
  private readonly fold: Fold
  private nextId: number
  /** The first open season that has not been played. */
  private next: Season

  constructor(
    private readonly saga: Saga,
    private readonly options: RunOptions = {},
  ) {
    this.fold = saga.journal.fold()
    this.nextId = saga.info.nextId
    this.next = saga.info.current
  }

  /** Moves on to the end of a season's opening, playing the open seasons on the way. */
  opening(season: Season): World {
    if (season - this.saga.info.current > 4 * FURTHEST_YEARS)
      throw new Refusal(`Plans are worked out for up to ${FURTHEST_YEARS} years ahead.`)
    while (this.next < season) this.play(this.next)
    return this.worldAt(season, PHASE.opening)
  }

  /** Moves on to the end of a season. */
  through(season: Season): World {
    if (this.next <= season) this.play(season)
    return this.worldAt(season, PHASE.closing)
  }

  /** A season's activities with their clashes: those entered and, while it is open, those still due. */
  play(season: Season): Turn[] {
    const world = this.opening(season)
    const open = season === this.next
    const played = playedIn(this.saga, season).map((entry): Turn => ({
      key: `${entry.id}`,
      status: 'entry',
      ...entry,
    }))
    const due = open
      ? this.due(
          world,
          played.map(({ input }) => input),
        )
      : []
    const fresh = due.map(({ id: planned, activity, dice }): Turn => {
      const id = planned ?? this.nextId++
      const key = `${activity.kind}:${activity.who}:${season}`
      const outcome = tryResolve(activity, { id, dice: this.roller(key, dice), ...world })
      const status = planned === null ? 'routine' : 'plan'
      return {
        id,
        season,
        phase: PHASE.activities,
        kind: activity.kind,
        input: activity,
        ...outcome,
        key,
        status,
      }
    })
    const turns = [...played, ...fresh]
    const clashes = seasonClashes(
      world,
      turns.map(({ input, effects }) => ({ activity: input, effects })),
    )
    turns.forEach(({ account }, index) => {
      account.warnings = [...account.warnings.filter(({ clash }) => !clash), ...(clashes[index] ?? [])]
    })
    if (!open) return turns
    this.next++
    for (const turn of fresh) this.take(turn)
    const closing = this.worldAt(season, PHASE.closing)
    for (const { id: rule } of HOUSE_RULES.inForce(closing).filter(({ everySeason }) => everySeason)) {
      const grant = this.propose({ kind: 'grant', rule }, `grant:${rule}:${season}`, closing)
      if (grant.effects.length) this.accept(grant)
    }
    return turns
  }

  /** Works out an event of the closing phase. It counts once it is accepted. */
  propose(input: Event, key: string, world: World): Keyed {
    const outcome = resolve(input, { id: this.nextId, dice: this.roller(key), ...world })
    return {
      id: this.nextId,
      season: world.season,
      phase: PHASE.closing,
      kind: input.kind,
      input,
      ...outcome,
      key,
    }
  }

  accept(entry: Keyed): void {
    this.nextId++
    this.take(entry)
  }

  /** Turns what was played into history, and moves the saga on. */
  commit(): void {
    const { saga } = this
    for (let season = saga.info.current; season < this.next; season++)
      saga.store.remove(
        plans,
        plansIn(saga, season).map(({ id }) => id),
      )
    saga.journal.put(this.made)
    saga.update({ current: this.next, nextId: this.nextId })
  }

  private due(world: World, played: readonly Activity[]): Due[] {
    const { routine } = this.options
    const due = dueIn(this.saga, world.state, world.season, played).map((one) =>
      routine && one.id === null ? { ...one, activity: routine(world, one.activity) } : one,
    )
    const chosen = this.options.choose?.(world, [...played, ...due.map(({ activity }) => activity)]) ?? []
    return [...due, ...chosen.map((activity) => ({ id: null, activity, dice: {} }))]
  }

  private worldAt(season: Season, phase: Phase): World {
    return this.saga.world(this.fold.to(season, phase), season)
  }

  private roller(key: string, typed: Dice = {}): DiceRoller {
    const { seed, dice } = this.options
    return new DiceRoller({ ...typed, ...dice?.[key] }, seed === undefined ? undefined : `${seed}/${key}`)
  }

  private take(entry: Keyed): void {
    apply(this.fold.state, entry.season, entry.effects)
    this.made.push(entry)
  }
}

/** The saga as a screen shows it: as entered up to now, and as planned beyond. */
export const viewAt = (saga: Saga, season = saga.info.current): World =>
  season > saga.info.current ? new Run(saga).through(season) : saga.at(season)

import { plans } from '#db/schema'
import { DiceRoller } from '#rules/engine/dice'
import type { World } from '#rules/engine/ruleset'
import {
  closeYear,
  isEmptyGrant,
  type Move,
  noteClashes,
  openSeason,
  playEvent,
  playSeason,
  type Source,
} from '#rules/engine/season'
import type { Activity } from '#shared/activities'
import type { Dice } from '#shared/dice'
import { type Entry, type Input, isActivity, PHASE, type Phase } from '#shared/entry'
import type { Event } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { type Season, yearOf } from '#shared/season'
import { type ActivityEntry, dueIn, plansIn, playedIn } from './bookings'
import type { Fold } from './fold'
import { dueKey, settledIn, waiverFor } from './owed/settled'
import type { Saga } from './saga'

export type Keyed<E extends Entry = Entry> = E & {
  /** What typed dice are kept under, and what the other dice are seeded with. */
  key: string
}
export type Turn = Keyed<ActivityEntry> & { status: 'entry' | 'plan' | 'routine' }

export interface RunOptions {
  /** May throw a refusal of its own, in place of the rules'. */
  refused?: Source['refused']
  /** Without a seed nothing is rolled, and what needs a die stays open. */
  seed?: string
  /** Where not every move has that seed. */
  seedOf?(move: Move): string | undefined
  dice?: Record<string, Dice>
  /** Someone who is not in the saga yet, and whom `ahead` brings in. */
  newcomer?: { id: string; name: string }
  /** Events that open a season, and activities that come before any plan or routine. */
  ahead?(season: Season): readonly Input[]
  /** Finds something to do for those whom an open season's entries, plans and routines leave free. */
  choose?(world: World, taken: readonly Activity[]): Activity[]
  /** What is done in place of a routine's season. */
  routine?(world: World, activity: Activity): Activity
  /** The GM's choices for a step of a season's or a year's end. */
  chosen?(key: string, input: Input): Input
  /** Is shown each event as it is worked out, before it has any effect, and says whether it counts. */
  accepts?(entry: Keyed, move: Move, world: World): boolean
}

export const keyOf = ({ kind, who }: Activity, season: Season): string => `${kind}:${who}:${season}`

const FURTHEST_YEARS = 100

/**
 * The saga's open seasons as a source for the season loop: its plans and routines, around what is already
 * entered. It plays on a fork, and writes nothing until it is committed.
 */
export class Run implements Source {
  /** What a commit would write. */
  readonly made: Keyed[] = []
  nextId: number
  private readonly fold: Fold
  /** The first open season that has not been played. */
  private next: Season
  private opened?: World
  /** The activities of the season being played that were entered ahead. */
  private entered: Turn[] = []
  /** By year, the keys of what is done, waived or already offered. */
  private readonly settled = new Map<number, Set<string>>()
  /** The keys of the recoveries that have been offered. */
  private readonly recovering = new Set<string>()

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
    if (this.opened?.season === season) return this.opened
    const world = this.worldAt(season, PHASE.opening)
    const { newcomer } = this.options
    if (newcomer) world.state.names = new Map([...world.state.names, [newcomer.id, newcomer]])
    return season === this.next ? (this.opened = openSeason(world, season, this)) : world
  }

  /** Moves on to the end of a season. */
  through(season: Season): World {
    if (this.next <= season) this.play(season)
    return this.worldAt(season, PHASE.closing)
  }

  /** A season's activities with their clashes: those entered and, while it is open, those still due. */
  play(season: Season): Turn[] {
    const world = this.opening(season)
    this.entered = playedIn(this.saga, season).map((entry) => ({
      key: `${entry.id}`,
      status: 'entry',
      ...entry,
    }))
    if (season !== this.next) {
      noteClashes(world, this.entered)
      return this.entered
    }
    const before = this.made.length
    playSeason(world, this, this.entered)
    this.next++
    const fresh = this.made
      .slice(before)
      .filter((entry): entry is Keyed<ActivityEntry> => isActivity(entry.input))
    const isPlanned = (id: number): boolean => id < this.saga.info.nextId
    return [
      ...this.entered,
      ...fresh.map((entry): Turn => ({ status: isPlanned(entry.id) ? 'plan' : 'routine', ...entry })),
    ]
  }

  /** Plays on to the end of a year's last season, and closes the year. */
  closeYear(last: Season): void {
    closeYear(this.through(last), this)
  }

  /** One more event, at the end of a season that has been played. */
  add(world: World, key: string, input: Event): void {
    playEvent(world, this, { key, input })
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

  moves(world: World, phase: Phase): Move[] {
    const { season } = world
    if (phase === PHASE.activities) return this.due(world)
    this.fold.to(season, phase)
    const events =
      phase === PHASE.opening ? (this.options.ahead?.(season) ?? []).filter((one) => !isActivity(one)) : []
    return events.map((input) => ({ key: `${input.kind}:${season}`, input }))
  }

  /** Nothing is done twice: an aging roll may have been entered by hand, or a source have changed its season. */
  offered(move: Move & { input: Input }, { season }: World, phase?: Phase): Move | null {
    const { key, input } = move
    const chosen = (): Move => ({ ...move, input: this.options.chosen?.(key, input) ?? input })
    if (input.kind === 'recovery') return this.recovers(move, input.who, season, phase) ? chosen() : null
    const { journal } = this.saga
    const who = 'who' in input && input.who
    const due = waiverFor(input)
    const settled = this.settled.get(yearOf(season)) ?? settledIn(journal, yearOf(season))
    const isDone = due
      ? settled.has(dueKey(due))
      : who &&
        journal
          .between(season, season)
          .some(({ kind, people }) => kind === input.kind && people.includes(who))
    this.settled.set(yearOf(season), due ? settled.add(dueKey(due)) : settled)
    return isDone ? null : chosen()
  }

  roller(move: Move): DiceRoller {
    const { key, stream = key, dice: typed } = move
    const { dice } = this.options
    const seed = this.seedOf(move)
    return new DiceRoller(
      Object.assign({}, typed, dice?.[key]),
      seed === undefined ? undefined : `${seed}/${stream}`,
    )
  }

  keep(entry: Entry | null, move: Move, world: World): Entry | null {
    if (!entry || isEmptyGrant(entry)) return null
    const keyed = { key: move.key, ...entry }
    if (!isActivity(entry.input) && this.options.accepts?.(keyed, move, world) === false) return null
    if (move.id === undefined) this.nextId++
    this.made.push(keyed)
    return keyed
  }

  refused(move: Move, refusal: Refusal): void {
    this.options.refused?.(move, refusal)
    throw refusal
  }

  /**
   * A preview rolls nothing, so in it wounds stay. Recovery comes before the season's work, unless the patient
   * already has a later entry in the season, such as a story, which it must not undo.
   */
  private recovers(move: Move, who: string, season: Season, phase?: Phase): boolean {
    const isLate = this.saga.journal
      .between(season, season)
      .some((one) => one.phase !== PHASE.opening && one.people.includes(who))
    if (this.seedOf(move) === undefined || this.recovering.has(move.key)) return false
    if (isLate && phase === PHASE.opening) return false
    this.recovering.add(move.key)
    return true
  }

  private seedOf(move: Move): string | undefined {
    const { seedOf, seed } = this.options
    return seedOf ? seedOf(move) : seed
  }

  private due(world: World): Move[] {
    const { ahead, routine, choose } = this.options
    const { state, season } = world
    const played = this.entered.map(({ input }) => input)
    const first = (ahead?.(season) ?? [])
      .filter(isActivity)
      .filter(({ who }) => !played.some((one) => one.who === who))
    const due = [
      ...first.map((activity) => ({ id: null, activity, dice: {} })),
      ...dueIn(this.saga, state, season, [...played, ...first]).map((one) =>
        routine && one.id === null ? { ...one, activity: routine(world, one.activity) } : one,
      ),
    ]
    const chosen = choose?.(world, [...played, ...due.map(({ activity }) => activity)]) ?? []
    return [...due, ...chosen.map((activity) => ({ id: null, activity, dice: {} }))].map(
      ({ id, activity, dice }) => ({
        id: id ?? this.nextId++,
        key: keyOf(activity, season),
        input: activity,
        dice,
      }),
    )
  }

  private worldAt(season: Season, phase: Phase): World {
    return this.saga.world(this.fold.to(season, phase), season)
  }
}

/** The saga as a screen shows it: as entered up to now, and as planned beyond. */
export const viewAt = (saga: Saga, season = saga.info.current): World =>
  season > saga.info.current ? new Run(saga).through(season) : saga.at(season)

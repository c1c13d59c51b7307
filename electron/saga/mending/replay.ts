import { createHash } from 'node:crypto'
import type { DiceRoller } from '#rules/engine/dice'
import { keeping } from '#rules/engine/participants'
import type { World } from '#rules/engine/ruleset'
import { isEmptyGrant, type Move, openSeason, playSeason, type Source } from '#rules/engine/season'
import { apply, livingIn } from '#rules/engine/state'
import { applyTimeLost } from '#rules/game/characters/lost-time'
import { grouped } from '#shared/collections'
import type { Difference, Ticks } from '#shared/contract/mending'
import type { Effect } from '#shared/effects'
import { type Entry, type EntryHead, type Input, isActivity, PHASE, type Phase } from '#shared/entry'
import { sameData } from '#shared/same-data'
import type { Season } from '#shared/season'
import { canonical } from '../canonical'
import type { Saga } from '../saga'
import { withChoices } from './choices'
import { compare, newWarnings } from './difference'
import { Forgone, type Whole } from './forgone'
import { hasHouseRules, Reach, readsOnlyItsPeople, sharedBy } from './reach'
import { StoredDice } from './stored-dice'

/** An entry that the replay adds has no id until it is written. */
const UNWRITTEN = 0

/** What cannot befall the dead. */
const OF_THE_LIVING: readonly Input['kind'][] = ['aging', 'warping', 'death']

/** What effects do, whatever their order, and without what was only noted beside them. */
const doings = (effects: readonly Effect[]): string[] =>
  effects.map((effect) => canonical(Object.assign({}, effect, { references: undefined }))).sort()

export const sameEffects = (a: readonly Effect[], b: readonly Effect[]): boolean =>
  sameData(a, b) || sameData(doings(a), doings(b))

const digest = (entry: Entry | null): string =>
  createHash('sha256')
    .update(canonical(entry?.effects ?? null))
    .digest('base64')
    .slice(0, 16)

/**
 * Plays the journal again from a season, with its stored dice. Each entry reads the state that the
 * GM's ticks have left so far. Given the entries that a correction has `touched`, it passes over those that the
 * correction cannot reach. Nothing is written until it is committed.
 */
export class Replay implements Source {
  readonly nextId = UNWRITTEN
  /** A harvest or a recovery that is now missing stands as owed. */
  readonly takesNoSteps = true
  readonly differences: Difference[] = []
  /** Those that are new to entries whose outcomes stand. */
  readonly warnings: { id: number; season: Season; summary: string; text: string }[] = []
  private readonly reach: Reach
  /** The season that is being played again, and those of its entries that have been reached, as they were played. */
  private heads: readonly EntryHead[] = []
  private isWhole = true
  /** The correction wrote to this season, so any of its activities may now clash, or no longer. */
  private isCorrected = false
  private inputs?: Map<number, Input>
  private readonly played = new Map<string, Entry>()
  /** Its entries as they would be if nobody had died. */
  private readonly wholes = new Map<string, Whole>()
  private readonly forgone: Forgone
  private readonly rewritten: Entry[] = []
  private readonly removed: number[] = []

  constructor(
    private readonly saga: Saga,
    from: Season,
    private readonly ticks: Ticks,
    touched?: readonly EntryHead[],
  ) {
    const { journal, info } = saga
    this.forgone = new Forgone(saga)
    this.reach = new Reach(!touched)
    // An entry that was written once in its place is there twice: as it was, and as it is.
    for (const heads of grouped(
      touched ?? [],
      ({ id, season, phase }) => `${id} ${season} ${phase}`,
    ).values())
      if (heads.length === 2 && heads[0] !== heads[1])
        this.reach.note(heads[0]?.effects ?? [], heads[1]?.effects ?? [])
      else for (const { effects } of heads) this.reach.note(effects, [])
    const corrected = new Set(touched?.map(({ season }) => season))
    const first = Math.max(from, journal.heads[0]?.season ?? Infinity)
    const last = Math.max(info.current - 1, journal.heads.at(-1)?.season ?? 0, this.forgone.lastSeason)
    if (first > last) return
    let world = saga.world(journal.fold().to(first, PHASE.opening, 0), first)
    for (let season = first; season <= last; season++) {
      this.heads = journal.between(season, season)
      this.isWhole = this.reach.isEverything || this.forgone.hasAnyOf(season)
      this.isCorrected = corrected.has(season)
      if (!this.isWhole && !this.isCorrected && !this.reachesInto(world)) {
        for (const { effects } of this.heads) apply(world.state, season, effects)
        continue
      }
      this.played.clear()
      if (this.isWhole) this.read(this.heads)
      this.wholes.clear()
      world = openSeason(world, season, this)
      playSeason(world, this)
    }
  }

  commit(): void {
    const { saga } = this
    this.forgone.commit()
    saga.journal.remove(this.removed)
    saga.journal.put(
      this.rewritten.map((entry) => (entry.id === UNWRITTEN ? { ...entry, id: saga.takeIds() } : entry)),
    )
  }

  warns(id: number, text: string): boolean {
    return this.warnings.some((one) => one.id === id && one.text === text)
  }

  *moves(world: World, phase: Phase): Iterable<Move> {
    const { state, season } = world
    if (phase === PHASE.activities) applyTimeLost(state, this.heads)
    if (this.isWhole) return yield* this.movesOf(world, phase, this.played)
    const among = (wanted: Phase): EntryHead[] => this.heads.filter((head) => head.phase === wanted)
    if (phase === PHASE.activities)
      return yield* this.movesOf(world, phase, this.read(this.reachedWork(world, among(phase))))
    const passedWork = phase === PHASE.closing ? among(PHASE.activities) : []
    for (const { id, effects } of passedWork) if (!this.played.has(`${id}`)) apply(state, season, effects)
    for (const head of among(phase))
      if (this.reach.touches(world, head, this.inputOf)) yield* this.movesOf(world, phase, this.read([head]))
      else apply(state, season, head.effects)
  }

  /** Reads entries that are to be played again. */
  private read(heads: readonly EntryHead[]): Map<string, Entry> {
    const entries = heads.length ? this.saga.journal.wholes(heads) : []
    for (const entry of entries) this.played.set(`${entry.id}`, entry)
    return new Map(entries.map((entry) => [`${entry.id}`, entry]))
  }

  /** The first that is asked for is read with all that follow it. */
  private readonly inputOf = ({ id, season }: EntryHead): Input => {
    const { journal } = this.saga
    this.inputs ??= journal.inputs(
      journal
        .between(season, Infinity)
        .filter((one) => !readsOnlyItsPeople(one))
        .map((one) => one.id),
    )
    return this.inputs.get(id) as Input
  }

  /** Whether anything of the season that is about to be played may now come out differently. */
  private reachesInto(world: World): boolean {
    return hasHouseRules(world) || this.heads.some((head) => this.reach.touches(world, head, this.inputOf))
  }

  /** With the work that is reached goes all that may share something with it, so that clashes are seen. */
  private reachedWork(world: World, work: readonly EntryHead[]): EntryHead[] {
    if (this.isCorrected) return [...work]
    const reached = new Set(work.filter((head) => this.reach.touches(world, head, this.inputOf)))
    const sharedIn = (head: EntryHead): string[] => sharedBy(world, head, this.inputOf)
    for (let size = 0; size < reached.size;) {
      size = reached.size
      const shared = [...reached].flatMap(sharedIn)
      for (const head of shared.length ? work : [])
        if (sharedIn(head).some((one) => shared.includes(one))) reached.add(head)
    }
    return work.filter((head) => reached.has(head))
  }

  private *movesOf(
    { state, season }: World,
    phase: Phase,
    played: ReadonlyMap<string, Entry>,
  ): Iterable<Move> {
    const living = livingIn(state)
    for (const whole of this.forgone.wholes(season, phase, played, living)) {
      const { id, input, dice, people } = whole
      const key = `${id}`
      this.wholes.set(key, whole)
      const impossible = OF_THE_LIVING.includes(input.kind) && !people.every(living)
      const event = impossible ? null : withChoices(input, this.ticks.choices[key])
      yield { key, id, dice, input: isActivity(input) ? keeping(input, living) : event }
    }
  }

  /** A house rule that has been dated back gives what it would have given. */
  offered(move: Move, { season }: World): Move | null {
    if (move.input?.kind !== 'grant') return null
    const { start, current } = this.saga.info
    const isGiven = [...this.played.values()].some(({ input }) => sameData(input, move.input))
    return season < start || season >= current || isGiven ? null : move
  }

  roller({ key, dice }: Move): DiceRoller {
    return new StoredDice(
      Object.assign({}, this.ticks.dice[key], dice),
      this.byChance(key),
      `${this.ticks.seed}/${key}`,
    )
  }

  refused(): void {}

  keep(entry: Entry | null, { key }: Move, world: World): Entry | null {
    const byChance = this.byChance(key)
    for (const roll of entry?.account.rolls ?? []) roll.typed &&= !byChance.has(roll.purpose)
    const now = entry && isEmptyGrant(entry) ? null : entry
    const played = this.played.get(key) ?? null
    const stands = this.settle(world, key, played, now)
    if (stands?.effects !== played?.effects) this.reach.note(played?.effects ?? [], stands?.effects ?? [])
    const whole = this.wholes.get(key)
    if (whole) this.forgone.note(whole, stands, livingIn(world.state))
    return stands
  }

  /** The purposes of the dice that the app rolled. */
  private byChance(key: string): Set<string> {
    return new Set(this.wholes.get(key)?.byChance)
  }

  /** Offers a difference, if there is one, and answers with the entry that then stands. */
  private settle(world: World, key: string, played: Entry | null, now: Entry | null): Entry | null {
    if (played && now && sameEffects(played.effects, now.effects)) {
      // The outcome stands, but the scores that its account speaks of may have moved.
      if (!sameData(played.account, now.account)) this.rewritten.push(now)
      for (const text of newWarnings(played, now))
        this.warnings.push({ id: now.id, season: now.season, summary: now.account.summary, text })
      return played
    }
    const instead = digest(now)
    const either = played ?? now
    if (!either || played?.account.kept?.instead === instead) return played
    const note = this.ticks.kept[key]
    this.differences.push({
      key,
      season: either.season,
      kept: note !== undefined,
      ...compare(world, played, now, this.ticks.dice[key], this.wholes.get(key)?.dice),
    })
    if (note === undefined) {
      if (now) this.rewritten.push(now)
      else this.removed.push(either.id)
      return now
    }
    // What she declines to have back is forgotten.
    if (!played && this.wholes.has(key)) return null
    // What she declines to add is remembered by an entry that does nothing.
    const stands = played ?? {
      ...either,
      people: [],
      effects: [],
      account: { ...either.account, lines: [], gains: [] },
    }
    this.rewritten.push({ ...stands, account: { ...stands.account, kept: { note, instead } } })
    return stands
  }
}

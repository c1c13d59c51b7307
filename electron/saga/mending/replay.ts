import { createHash } from 'node:crypto'
import { HOUSE_RULES } from '#rules/assemble'
import { resolve, tryResolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { apply, isAlive, type State } from '#rules/engine/state'
import { seasonClashes } from '#rules/game/seasons/clashes'
import { keeping } from '#rules/engine/participants'
import type { Parsed } from '#shared/contract/index'
import type { Difference } from '#shared/contract/mending'
import { type Entry, type Input, isActivity, PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { canonical, sameData } from '../canonical'
import type { Saga } from '../saga'
import { compare } from './difference'
import { StoredDice } from './stored-dice'

type Ticks = Omit<Parsed<'mend.preview'>, 'change'>

/** An entry that the replay adds has no id until it is written. */
const UNWRITTEN = 0

/** What cannot befall the dead. */
const OF_THE_LIVING: readonly Input['kind'][] = ['aging', 'warping', 'death']

const digest = (entry: Entry | null): string =>
  createHash('sha256')
    .update(canonical(entry?.effects ?? null))
    .digest('base64')
    .slice(0, 16)

/**
 * Plays the journal again from a season, with its stored dice. Each entry reads the state that the
 * GM's ticks have left so far. Nothing is written until it is committed.
 */
export class Replay {
  readonly differences: Difference[] = []
  private readonly state: State
  private readonly rewritten: Entry[] = []
  private readonly removed: number[] = []

  constructor(
    private readonly saga: Saga,
    from: Season,
    private readonly ticks: Ticks,
  ) {
    const { journal, info } = saga
    this.state = journal.fold().to(from, PHASE.opening, 0)
    const first = Math.max(from, journal.heads[0]?.season ?? Infinity)
    const last = Math.max(info.current - 1, journal.heads.at(-1)?.season ?? 0)
    for (let season = first; season <= last; season++) this.replaySeason(season)
  }

  commit(): void {
    const { saga } = this
    saga.journal.remove(this.removed)
    saga.journal.put(
      this.rewritten.map((entry) => (entry.id === UNWRITTEN ? { ...entry, id: saga.takeIds() } : entry)),
    )
  }

  private replaySeason(season: Season): void {
    const { saga, state } = this
    const entries = saga.journal.wholes(saga.journal.between(season, season))
    const inPhase = (phase: number): Entry[] => entries.filter((entry) => entry.phase === phase)
    const take = (entry: Entry | null): void => apply(state, season, entry?.effects ?? [])
    const settled = (played: Entry, world: World): Entry | null =>
      this.settle(`${played.id}`, played, this.again(played, world))

    for (const played of inPhase(PHASE.opening)) take(settled(played, saga.world(state, season)))
    const world = saga.world(state, season)
    const turns = inPhase(PHASE.activities).map((played) => ({ played, now: this.again(played, world) }))
    this.noteClashes(world, turns)
    turns.map(({ played, now }) => this.settle(`${played.id}`, played, now)).forEach(take)
    for (const played of inPhase(PHASE.closing)) take(settled(played, world))
    if (season < saga.info.start || season >= saga.info.current) return
    // A house rule that has been dated back gives what it would have given.
    for (const { id: rule, everySeason } of HOUSE_RULES.inForce({ state, season })) {
      if (!everySeason || entries.some(({ input }) => input.kind === 'grant' && input.rule === rule)) continue
      const key = `grant:${rule}:${season}`
      const now = this.workOut(
        key,
        { id: UNWRITTEN, season, phase: PHASE.closing, dice: {} },
        { kind: 'grant', rule },
        world,
      )
      if (now.effects.length) take(this.settle(key, null, now))
    }
  }

  /** Only entries that were warned of a clash when played are warned again. */
  private noteClashes(world: World, turns: readonly { played: Entry; now: Entry | null }[]): void {
    if (!turns.some(({ played }) => played.account.warnings.some(({ clash }) => clash))) return
    const going = turns.flatMap(({ now }) =>
      now && isActivity(now.input) ? [{ ...now, activity: now.input }] : [],
    )
    seasonClashes(world, going).forEach((clashes, index) => going[index]?.account.warnings.push(...clashes))
  }

  /** What an entry would be now; null if it could not have happened. */
  private again(played: Entry, world: World): Entry | null {
    const living = (id: string): boolean => {
      const who = world.state.characters.get(id)
      return who !== undefined && isAlive(who)
    }
    const input = isActivity(played.input) ? keeping(played.input, living) : played.input
    if (!input || (OF_THE_LIVING.includes(input.kind) && !played.people.every(living))) return null
    try {
      const byChance = new Set(
        played.account.rolls.filter(({ typed }) => !typed).map(({ purpose }) => purpose),
      )
      const now = this.workOut(`${played.id}`, played, input, world, byChance)
      for (const roll of now.account.rolls) roll.typed &&= !byChance.has(roll.purpose)
      return input.kind === 'grant' && !now.effects.length ? null : now
    } catch (error) {
      if (error instanceof Refusal) return null
      throw error
    }
  }

  private workOut(
    key: string,
    { id, season, phase, dice }: Pick<Entry, 'id' | 'season' | 'phase' | 'dice'>,
    input: Input,
    { state, rules, opens }: World,
    byChance: ReadonlySet<string> = new Set(),
  ): Entry {
    const stored = new StoredDice({ ...this.ticks.dice[key], ...dice }, byChance, `${this.ticks.seed}/${key}`)
    const context = { state, rules, season, opens, id, dice: stored }
    const now = isActivity(input) ? tryResolve(input, context) : resolve(input, context)
    return { id, season, phase, kind: input.kind, input, ...now }
  }

  /** Offers a difference, if there is one, and answers with the entry that then stands. */
  private settle(key: string, played: Entry | null, now: Entry | null): Entry | null {
    if (played && now && sameData(played.effects, now.effects)) {
      // The outcome stands, but the scores that its account speaks of may have moved.
      if (!sameData(played.account, now.account)) this.rewritten.push(now)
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
      ...compare(this.state, played, now),
    })
    if (note === undefined) {
      if (now) this.rewritten.push(now)
      else this.removed.push(either.id)
      return now
    }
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

import { narrowed } from './edits/narrow'
import type { Tables } from '#db/tables'
import { GAME } from '#rules/assemble'
import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { spokenForBy } from '#rules/engine/sharing'
import { emptyState, type State } from '#rules/engine/state'
import type { Profile } from '#shared/character'
import type { Ticks } from '#shared/contract/mending'
import type { Dice } from '#shared/dice'
import { type Entry, type Input, isActivity, PHASE, type Phase } from '#shared/entry'
import { Event } from '#shared/events'
import type { Undated, UndatedLists } from '#shared/lists'
import { Refusal } from '#shared/refusal'
import { formatSeason, type Season } from '#shared/season'
import { newSeed } from '#shared/seed'
import { FamiliarProfiles } from './familiars'
import { Journal } from './journal'
import { withChoices } from './mending/choices'
import { numbered } from './numbering'
import { playerOfSheet, retire } from './players'
import type { StoryMarker } from './timeline/mentions'
import * as tables from '#db/schema'

export type SagaInfo = typeof tables.saga.$inferSelect

export interface Recording {
  season: Season
  phase?: Phase
  /** The entry that this takes the place of. */
  id?: number
  /** Its input, if it is no longer in the journal. */
  was?: Input
  dice?: Dice
  /** The purposes of those of them that the app once rolled, and that were not thrown at the table. */
  byChance?: readonly string[]
  /** For the dice that are not given. Without it they fall by chance. */
  seed?: string
}

/** What has befallen someone comes after the season's work. Other events open the season, unless
 * their schema says `.meta({ closing: true })`. */
const CLOSING_KINDS = new Set<Input['kind']>([
  'story',
  'award',
  'warp',
  'death',
  'grant',
  'mended',
  'harvest',
  'aging',
  'warping',
])
for (const option of Event.options) if (option.meta()?.closing) CLOSING_KINDS.add(option.shape.kind.value)

export const phaseOf = (input: Input): Phase =>
  isActivity(input) ? PHASE.activities : CLOSING_KINDS.has(input.kind) ? PHASE.closing : PHASE.opening

/** Each is read when it is first asked for. */
interface Loaded {
  info?: SagaInfo
  profiles?: Map<string, Profile>
  undated: Map<string, Map<string, unknown>>
}

class Rehearsed extends Error {}

/** An open saga: its tables, what is kept in memory of it, and the way that an input becomes an entry. */
export class Saga {
  /** Rises with every change, whoever made it. */
  revision = Date.now()
  /** Where the dice of the present action come from, unless they are given. */
  seed = ''
  /** The dice and choices that its review asked for, by the id of the entry. */
  answers?: Pick<Ticks, 'dice' | 'choices'>
  private loaded: Loaded = { undated: new Map() }
  private read?: Journal
  /** The entries that Undo or a rollback has changed beneath the journal. */
  private readonly stale = new Set<number>()
  private foreignVersion: number
  private acting = 0
  private isRenamed = false
  private readonly familiars = new FamiliarProfiles(this)

  constructor(
    readonly store: Tables,
    readonly path: string,
    private readonly storyMarker?: StoryMarker,
  ) {
    this.foreignVersion = store.foreignVersion()
  }

  get info(): SagaInfo {
    const info = (this.loaded.info ??= this.store.all(tables.saga)[0])
    if (!info) throw new Refusal(`${this.path} holds no saga.`)
    return info
  }

  get profiles(): ReadonlyMap<string, Profile> {
    return this.loadedProfiles()
  }

  get journal(): Journal {
    if (this.stale.size) this.read?.reread(this.stale)
    this.stale.clear()
    if (this.isRenamed) this.read?.renamed()
    this.isRenamed = false
    return (this.read ??= new Journal(
      this.store,
      () => emptyState(this.profiles, this.undated),
      this.familiars,
      this.storyMarker,
    ))
  }

  /** Whether an action or a rehearsal is under way, whose writes `revision` does not count yet. */
  get isChanging(): boolean {
    return this.acting > 0
  }

  /** A list of what has no date. Each is read when it is first asked for. */
  readonly undated = ((list: string) => this.undatedList(list)) as UndatedLists

  label(season: Season): string {
    return formatSeason(season, this.info.yearOpens)
  }

  profile(id: string): Profile {
    const profile = this.profiles.get(id) ?? this.familiars.planned(id)
    if (!profile) throw new Refusal('That person is not in the saga.')
    return profile
  }

  /** A state with the rules that are in force in it. */
  world(state: State, season: Season): World {
    return {
      state,
      season,
      opens: this.info.yearOpens,
      rules: GAME.rulesetAt(this.info.edition, state, season),
    }
  }

  /** The saga as entered up to the end of a season, or of one of its phases. Plans do not count. */
  at(season = this.info.current, phase: Phase = PHASE.closing): World {
    return this.world(this.journal.fold().to(season, phase), season)
  }

  /** Asks the rules, and stores what they propose. A new entry that changes a record keeps to the fields that differ. */
  record(given: Input, recording: Recording): Entry {
    const { season, phase = phaseOf(given), id = this.takeIds(), was, dice, seed } = recording
    const head = this.journal.head(id)
    const stamped = numbered(
      withChoices(given, this.answers?.choices[id]),
      was ?? (head && this.journal.whole(head).input),
    )
    const world = this.world(this.journal.before({ season, phase, id }), season)
    const input = recording.id === undefined ? narrowed(stamped, world) : stamped
    const beside = isActivity(input)
      ? this.journal.between(season, season).filter((one) => one.phase === phase && one.id !== id)
      : []
    const outcome = resolve(input, {
      ...world,
      id,
      dice: new DiceRoller({ ...dice, ...this.answers?.dice[id] }, seed ?? `${this.seed}/${id}`),
      spokenFor: spokenForBy(beside),
      busy: new Set(beside.flatMap(({ people }) => people)),
    })
    for (const roll of outcome.account.rolls) roll.typed &&= !recording.byChance?.includes(roll.purpose)
    const entry = { id, season, phase, kind: input.kind, input, ...outcome }
    this.journal.put([entry])
    return entry
  }

  /** Reserves ids for plans and entries, and returns the first. */
  takeIds(count = 1): number {
    const { nextId } = this.info
    this.update({ nextId: nextId + count })
    return nextId
  }

  update(change: Partial<SagaInfo>): void {
    this.loaded.info = { ...this.info, ...change }
    this.store.put(tables.saga, [this.loaded.info])
  }

  /** With null, takes the profile out. */
  setProfile(id: string, typed: Profile | null): void {
    const profiles = this.loadedProfiles()
    const before = profiles.get(id)
    const profile = typed && { ...typed, player: playerOfSheet(this, id, typed.player) }
    this.isRenamed ||= profiles.has(id)
    if (before && before.name !== profile?.name) {
      // Old notes may still call a secret person by one of these.
      const former = [...(this.undated('formerNames').get(id) ?? []), before.name]
      this.setUndated(
        'formerNames',
        id,
        profile && [...new Set(former)].filter((name) => name !== profile.name),
      )
    }
    if (profile) {
      profiles.set(id, profile)
      this.store.put(tables.profiles, [{ id, ...profile }])
    } else {
      profiles.delete(id)
      this.store.remove(tables.profiles, [id])
    }
    if (before?.player) retire(this, before.player)
  }

  /** With null, takes the item out. */
  setUndated<List extends keyof Undated>(list: List, key: string, value: Undated[List] | null): void {
    const id = `${list} ${key}`
    // The rules know a list that has not changed by its identity.
    const items = new Map(this.undatedList(list))
    this.loaded.undated.set(list, items)
    if (value === null) {
      items.delete(key)
      this.store.remove(tables.undated, [id])
    } else {
      items.set(key, value)
      this.store.put(tables.undated, [{ id, list, key, value }])
    }
  }

  /** One transaction and one step of Undo. */
  act<T>(work: () => { label: string | null; value: T }): T {
    this.acting++
    try {
      const value = this.store.act(() => {
        // Another program may have written between the last look and the lock.
        this.catchUp()
        this.seed = newSeed()
        this.answers = undefined
        this.familiars.leaving.clear()
        const done = work()
        this.familiars.dropUnused()
        return done
      })
      this.revision++
      return value
    } catch (error) {
      this.forgetLastStep()
      throw error
    } finally {
      this.acting--
    }
  }

  /** Does the work and takes it back, so that a preview is the commit itself. */
  rehearse<T>(work: () => T): T {
    let result: T | undefined
    const { journal } = this
    const restoreBookmarks = journal.bookmarks.saved()
    try {
      this.act(() => {
        result = work()
        throw new Rehearsed()
      })
    } catch (error) {
      if (!(error instanceof Rehearsed)) throw error
    }
    // Asking for the journal has it read again what was taken back, which drops bookmarks.
    if (this.journal === journal) restoreBookmarks()
    return result as T
  }

  undoOrRedo(direction: 'undo' | 'redo'): string {
    const label = this.store.undoOrRedo(direction)
    if (label === null) throw new Refusal(`There is nothing to ${direction}.`)
    this.forgetLastStep()
    this.revision++
    return label
  }

  /** Reloads if another program has written to the file. */
  catchUp(): void {
    const version = this.store.foreignVersion()
    if (version === this.foreignVersion) return
    this.foreignVersion = version
    this.forget()
    this.revision++
  }

  /** Drops what is in memory, after the tables have changed beneath it. */
  forget(): void {
    this.loaded = { undated: new Map() }
    this.read = undefined
  }

  /** Only what the step wrote is read again. */
  private forgetLastStep(): void {
    const { store, loaded } = this
    loaded.info = undefined
    if (store.lastWritten(tables.profiles).length) {
      loaded.profiles = undefined
      this.isRenamed = true
    }
    // An item's id begins with the name of its list.
    for (const id of store.lastWritten(tables.undated)) loaded.undated.delete(`${id}`.replace(/ .*/s, ''))
    for (const id of store.lastWritten(tables.entries)) this.stale.add(Number(id))
  }

  private undatedList(list: string): Map<string, unknown> {
    const { undated } = this.loaded
    const read = (): [string, unknown][] =>
      this.store.where(tables.undated, 'list', list).map(({ key, value }) => [key, value])
    const items = undated.get(list) ?? new Map(read())
    undated.set(list, items)
    return items
  }

  private loadedProfiles(): Map<string, Profile> {
    return (this.loaded.profiles ??= new Map(
      this.store.all(tables.profiles).map(({ id, ...profile }) => [id, profile]),
    ))
  }
}

import { entries, entryBodies } from '#db/schema'
import type { Tables } from '#db/tables'
import { wholeItems } from '#rules/engine/edits'
import { namedBy } from '#rules/engine/named'
import { apply, fork, type State } from '#rules/engine/state'
import { applyTimeLost, isStoryTime } from '#rules/game/characters/lost-time'
import type { Effect } from '#shared/effects'
import { type Entry, type EntryBody, type EntryHead, type Input, PHASE, type Phase } from '#shared/entry'
import { isPersonId, withNames } from '#shared/references'
import type { Season } from '#shared/season'

import { type Marker, type StoredInput, type StoryMarker, storyOf, withMentions } from './timeline/mentions'

type Place = Pick<EntryHead, 'season' | 'phase' | 'id'>

export const inJournalOrder = (a: Place, b: Place): number =>
  a.season - b.season || a.phase - b.phase || a.id - b.id

/** A state, and how many entries have been applied to it. */
interface Folded {
  state: State
  reached: number
}

/** A bookmark is put so many entries short of where it was wanted, so that it serves the years before too. */
const TRAIL = 400
const BOOKMARKS = 4

const advance = (folded: Folded, heads: readonly EntryHead[], end: number): State => {
  for (const head of heads.slice(folded.reached, end)) apply(folded.state, head.season, head.effects)
  folded.reached = Math.max(folded.reached, end)
  return folded.state
}

/** A state that moves forward through the journal, in place. */
export class Fold {
  private folded?: Folded

  constructor(private readonly journal: Journal) {}

  get reached(): number {
    return this.folded?.reached ?? 0
  }

  get state(): State {
    return (this.folded ??= this.journal.shortOf(0)).state
  }

  /** Applies the entries that come before this place. Without an id, the whole phase. */
  to(season: Season, phase: Phase, id = Infinity): State {
    const end = this.journal.indexOf({ season, phase, id })
    const { heads } = this.journal
    const state = advance((this.folded ??= this.journal.shortOf(end)), heads, end)
    applyTimeLost(
      state,
      heads.slice(end, this.journal.indexOf({ season, phase: PHASE.closing, id: Infinity })),
    )
    return state
  }
}

/** The entries in order. Their effects are in memory; the rest is read when it is asked for. */
export class Journal {
  /** The first season written to, from which a replay must start. */
  earliestChange: Season = Infinity
  /** While a mending asks for them: the entries that are written and taken out, as they are and as they were. */
  touched?: EntryHead[]
  private list: EntryHead[]
  private readonly byId = new Map<number, EntryHead>()
  /** Follows the writes, so that a run of entries in date order costs one fold in all. */
  private cursor?: Fold
  /** States near the last few places asked for. A fold starts from a copy of one. They are never stored. */
  private bookmarks: Folded[] = []
  private arrivals?: Map<string, EntryHead>
  /** The latest name of each book, laboratory and so on, by its reference. */
  private things?: Map<string, string>
  private people: State['names']

  constructor(
    private readonly store: Tables,
    private readonly beginning: () => State,
    /** Is told of each entry's effects as they are written, or taken out. */
    private readonly watcher: Record<'written' | 'removed', (effects: readonly Effect[]) => void>,
    private readonly storyMarker?: StoryMarker,
  ) {
    this.list = store.all(entries).sort(inJournalOrder)
    for (const head of this.list) this.byId.set(head.id, head)
    this.people = beginning().names
    this.renamed()
  }

  /** What a reference is called today. */
  readonly nameOf = (id: string): string | undefined =>
    isPersonId(id) ? this.people.get(id)?.name : this.thingNames().get(id)

  private thingNames(): Map<string, string> {
    if (!this.things) {
      this.things = new Map()
      const whole = wholeItems()
      for (const { effects } of this.list)
        for (const effect of whole(effects)) {
          const named = namedBy(effect)
          if (named) this.things.set(...named)
        }
    }
    return this.things
  }

  get heads(): readonly EntryHead[] {
    return this.list
  }

  head(id: number): EntryHead | undefined {
    return this.byId.get(id)
  }

  /** The entry by which someone came into the saga. */
  arrivalOf(who: string): EntryHead | undefined {
    if (!this.arrivals) {
      this.arrivals = new Map()
      for (const head of this.list)
        for (const effect of head.effects)
          if (effect.op === 'arrive' && !this.arrivals.has(effect.who)) this.arrivals.set(effect.who, head)
    }
    return this.arrivals.get(who)
  }

  /** The entries of these seasons, both included. */
  between(from: Season, to: Season): EntryHead[] {
    return this.list.slice(
      this.indexOf({ season: from, phase: PHASE.opening, id: 0 }),
      this.indexOf({ season: to, phase: PHASE.closing, id: Infinity }),
    )
  }

  /** An entry with its input, dice and account. */
  whole(head: EntryHead): Entry {
    return this.entryOf(head, this.store.some(entryBodies, [head.id])[0] as EntryBody)
  }

  /** The same for many, in one read. `mark` is given each name that a story mentions. */
  wholes(heads: readonly EntryHead[], mark?: Marker): Entry[] {
    const rows = this.store.some(
      entryBodies,
      heads.map(({ id }) => id),
    )
    const bodies = new Map(rows.map((row) => [row.id, row]))
    return heads.map((head) => this.entryOf(head, bodies.get(head.id) as EntryBody, mark))
  }

  /** Only the inputs, by id, and as they are stored. */
  inputs(ids: readonly number[]): Map<number, Input> {
    return new Map(this.store.parts(entryBodies, [['input']], ids) as [number, Input][])
  }

  /** What these entries' accounts say in one line, by id. */
  summaries(ids: readonly number[]): Map<number, string> {
    const rows = this.store.parts(
      entryBodies,
      [
        ['account', 'summary'],
        ['account', 'references', 'summary'],
      ],
      ids,
    ) as [number, string, string[] | null][]
    return new Map(
      rows.map(([id, summary, parts]) => [
        id,
        parts ? withNames({ summary, references: { summary: parts } }, this.nameOf).summary : summary,
      ]),
    )
  }

  /** How many entries come before a place. */
  indexOf(place: Place): number {
    let [low, high] = [0, this.list.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if (inJournalOrder(this.list[middle] ?? place, place) < 0) low = middle + 1
      else high = middle
    }
    return low
  }

  fold(): Fold {
    return new Fold(this)
  }

  /** A state of the caller's own, that has not far to go to so many entries. */
  shortOf(end: number): Folded {
    const beginning = { state: this.beginning(), reached: 0 }
    const copy = ({ state, reached }: Folded): Folded => ({ state: fork(state, beginning.state), reached })
    const nearest = this.bookmarks.reduce(
      (best, one) => (one.reached <= end && one.reached > best.reached ? one : best),
      beginning,
    )
    const folded = copy(nearest)
    if (end - folded.reached <= 2 * TRAIL) return folded
    advance(folded, this.list, end - TRAIL)
    this.bookmarks = [copy(folded), ...this.bookmarks].slice(0, BOOKMARKS)
    return folded
  }

  /** The state that an entry at this place reads. It holds only until the next call or write. */
  before({ season, phase, id }: Place): State {
    // All of a season's activities read the state after its opening.
    const place = phase === PHASE.activities ? { season, phase, id: 0 } : { season, phase, id }
    if (!this.cursor || this.cursor.reached > this.indexOf(place)) this.cursor = this.fold()
    return this.cursor.to(place.season, place.phase, place.id)
  }

  /** Adds entries, or replaces those that have their ids. */
  put(written: readonly Entry[]): void {
    this.store.put(entries, written)
    for (const { id, season, phase, kind, people, effects } of written) {
      const head = { id, season, phase, kind, people, effects }
      const old = this.byId.get(id)
      if (old) this.watcher.removed(old.effects)
      this.watcher.written(effects)
      const inPlace = old !== undefined && inJournalOrder(old, head) === 0
      if (!inPlace) this.unlist(id)
      this.splice(this.indexOf(head), inPlace ? 1 : 0, head)
      this.byId.set(id, head)
    }
    this.store.put(entryBodies, this.withStoriesMarked(written))
  }

  remove(ids: readonly number[]): void {
    this.store.remove(entries, ids)
    this.store.remove(entryBodies, ids)
    for (const id of ids) {
      this.watcher.removed(this.byId.get(id)?.effects ?? [])
      this.unlist(id)
    }
  }

  /** Reads these entries again, after the tables have changed beneath them. */
  reread(ids: ReadonlySet<number>): void {
    const heads = this.store.some(entries, [...ids])
    const gone = [...ids].flatMap((id) => this.byId.get(id) ?? [])
    this.changedFrom([...gone, ...heads].reduce((first, one) => Math.min(first, this.indexOf(one)), Infinity))
    this.list = [...this.list.filter(({ id }) => !ids.has(id)), ...heads].sort(inJournalOrder)
    for (const { id } of gone) this.byId.delete(id)
    for (const head of heads) this.byId.set(head.id, head)
    this.things = this.cursor = undefined
  }

  /** Folded characters carry their names, and so do some effects. */
  renamed(): void {
    this.people = this.beginning().names
    this.cursor = undefined
    const isStale = (effect: Effect): boolean =>
      'references' in effect && withNames(effect, this.nameOf) !== effect
    this.list.forEach((head, index) => {
      if (!head.effects.some(isStale)) return
      head.effects = head.effects.map((effect) =>
        'references' in effect ? withNames(effect, this.nameOf) : effect,
      )
      this.things = undefined
      this.changedFrom(index)
    })
  }

  private entryOf(
    { id, season, phase, kind, people, effects }: EntryHead,
    body: EntryBody,
    mark?: Marker,
  ): Entry {
    const { dice, account } = body
    const input = withMentions(body.input, this.nameOf, mark)
    return { id, season, phase, kind, people, effects, input, dice, account: withNames(account, this.nameOf) }
  }

  /** A story that is written again unchanged keeps its references, as its names may have become ambiguous. */
  private withStoriesMarked(written: readonly Entry[]): readonly Entry[] {
    const stories = written.filter(({ input }) => storyOf(input))
    if (!stories.length || !this.storyMarker) return written
    const rows = this.store.some(
      entryBodies,
      stories.map(({ id }) => id),
    )
    const stored = new Map<number, StoredInput>(rows.map(({ id, input }) => [id, input]))
    const people = [...this.people].map(([id, { name }]) => [id, name] as const)
    const marked = this.storyMarker([...people, ...this.thingNames()])
    return written.map(({ input, ...entry }) => {
      const old = stored.get(entry.id)
      const isSame = old?.references && storyOf(withMentions(old, this.nameOf)) === storyOf(input)
      return { ...entry, input: isSame ? { ...input, references: old.references } : marked(input) }
    })
  }

  private unlist(id: number): void {
    const head = this.byId.get(id)
    if (head) this.splice(this.indexOf(head), 1)
    this.byId.delete(id)
  }

  private splice(index: number, count: number, ...heads: EntryHead[]): void {
    const touched = [...this.list.splice(index, count, ...heads), ...heads]
    this.touched?.push(...touched)
    this.earliestChange = Math.min(this.earliestChange, ...touched.map(({ season }) => season))
    if (touched.some(({ effects }) => effects.some((one) => one.op === 'edit' || namedBy(one))))
      this.things = undefined
    // The cursor has read ahead to its season's stories.
    if (touched.some(({ effects }) => effects.some(isStoryTime))) this.cursor = undefined
    this.changedFrom(index)
  }

  private changedFrom(index: number): void {
    this.arrivals = undefined
    if (this.cursor && index < this.cursor.reached) this.cursor = undefined
    this.bookmarks = this.bookmarks.filter(({ reached }) => reached <= index)
  }
}

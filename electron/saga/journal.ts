import { entries, entryBodies } from '#db/schema'
import type { Tables } from '#db/tables'
import { wholeItems } from '#rules/engine/edits'
import { namedBy } from '#rules/engine/named'
import type { State } from '#rules/engine/state'
import { isStoryTime } from '#rules/game/characters/lost-time'
import type { Effect } from '#shared/effects'
import { type Entry, type EntryBody, type EntryHead, type Input, PHASE } from '#shared/entry'
import { isPersonId, withNames } from '#shared/references'
import type { Season } from '#shared/season'
import { Bookmarks, countBefore, Fold, inJournalOrder, type Place } from './fold'
import { type Marker, type StoredInput, type StoryMarker, storyOf, withMentions } from './timeline/mentions'

const hasReferences = (effect: Effect): boolean => 'references' in effect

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
  readonly bookmarks: Bookmarks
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
    this.bookmarks = new Bookmarks(beginning)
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
    return countBefore(this.list, place)
  }

  fold(): Fold {
    return new Fold(this, this.bookmarks)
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
    for (const head of heads) this.nameIn(head)
    const changed = [...[...ids].flatMap((id) => this.byId.get(id) ?? []), ...heads]
    const first = changed.reduce((least, one) => Math.min(least, this.indexOf(one)), this.list.length)
    const later = [...this.list.slice(first).filter(({ id }) => !ids.has(id)), ...heads]
    this.list = this.list.slice(0, first).concat(later.sort(inJournalOrder))
    for (const id of ids) this.byId.delete(id)
    for (const head of heads) this.byId.set(head.id, head)
    this.cursor = undefined
    this.changedFrom(first, changed)
  }

  /** Folded characters carry their names, and so do some effects. */
  renamed(): void {
    this.people = this.beginning().names
    this.cursor = undefined
    this.list.forEach((head, index) => {
      if (this.nameIn(head)) this.changedFrom(index, [head])
    })
  }

  /** Gives an entry's effects the names of today, and says whether they had others. */
  private nameIn(head: EntryHead): boolean {
    const { effects } = head
    if (!effects.some(hasReferences)) return false
    const named = effects.map((effect) => ('references' in effect ? withNames(effect, this.nameOf) : effect))
    if (named.every((effect, place) => effect === effects[place])) return false
    head.effects = named
    return true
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
    // The cursor has read ahead to its season's stories.
    if (touched.some(({ effects }) => effects.some(isStoryTime))) this.cursor = undefined
    this.changedFrom(index, touched)
  }

  private changedFrom(index: number, heads: readonly EntryHead[]): void {
    const some = (test: (effect: Effect) => unknown): boolean =>
      heads.some(({ effects }) => effects.some(test))
    if (some(({ op }) => op === 'arrive')) this.arrivals = undefined
    if (some((one) => one.op === 'edit' || namedBy(one))) this.things = undefined
    if (this.cursor && index < this.cursor.reached) this.cursor = undefined
    this.bookmarks.dropFrom(index)
  }
}

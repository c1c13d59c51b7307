import { entries, entryBodies } from '#db/schema'
import type { Store } from '#db/store'
import { apply, type State } from '#rules/state'
import { type Entry, type EntryHead, PHASE, type Phase } from '#shared/entry'
import type { Season } from '#shared/season'

type Place = Pick<EntryHead, 'season' | 'phase' | 'id'>

export const inJournalOrder = (a: Place, b: Place): number =>
  a.season - b.season || a.phase - b.phase || a.id - b.id

/** A state that moves forward through the journal, in place. */
export class Fold {
  /** How many entries have been applied. */
  reached = 0

  constructor(
    private readonly journal: Journal,
    readonly state: State,
  ) {}

  /** Applies the entries that come before this place. Without an id, the whole phase. */
  to(season: Season, phase: Phase, id = Infinity): State {
    const end = this.journal.indexOf({ season, phase, id })
    for (const head of this.journal.heads.slice(this.reached, end))
      apply(this.state, head.season, head.effects)
    this.reached = Math.max(this.reached, end)
    return this.state
  }
}

type HeadRow = [id: number, season: Season, phase: Phase, kind: string, people: string, effects: string]

/** The entries in order. Their effects are in memory; the rest is read when it is asked for. */
export class Journal {
  /** The first season written to, from which a replay must start. */
  earliestChange: Season = Infinity
  private readonly list: EntryHead[]
  private readonly byId = new Map<number, EntryHead>()
  /** Follows the writes, so that a run of entries in date order costs one fold in all. */
  private cursor?: Fold

  constructor(
    private readonly store: Store,
    private readonly beginning: () => State,
  ) {
    const rows = store.statement('SELECT id, season, phase, kind, people, effects FROM entries').raw().all()
    this.list = (rows as HeadRow[])
      .map(([id, season, phase, kind, people, effects]): EntryHead => {
        return { id, season, phase, kind, people: JSON.parse(people), effects: JSON.parse(effects) }
      })
      .sort(inJournalOrder)
    for (const head of this.list) this.byId.set(head.id, head)
  }

  get heads(): readonly EntryHead[] {
    return this.list
  }

  head(id: number): EntryHead | undefined {
    return this.byId.get(id)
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
    const row = this.store.statement('SELECT input, dice, account FROM entry_bodies WHERE id = ?').raw()
    const [input, dice, account] = (row.get(head.id) as string[]).map((json) => JSON.parse(json))
    return { ...head, input, dice, account }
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
    return new Fold(this, this.beginning())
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
    this.store.put(entryBodies, written)
    for (const { id, season, phase, kind, people, effects } of written) {
      const head = { id, season, phase, kind, people, effects }
      this.unlist(id)
      this.splice(this.indexOf(head), 0, head)
      this.byId.set(id, head)
    }
  }

  remove(ids: readonly number[]): void {
    this.store.remove(entries, ids)
    this.store.remove(entryBodies, ids)
    for (const id of ids) this.unlist(id)
  }

  /** Folded characters carry their names. */
  renamed(): void {
    this.cursor = undefined
  }

  private unlist(id: number): void {
    const head = this.byId.get(id)
    if (head) this.splice(this.indexOf(head), 1)
    this.byId.delete(id)
  }

  private splice(index: number, count: number, ...heads: EntryHead[]): void {
    const touched = [...this.list.splice(index, count, ...heads), ...heads]
    this.earliestChange = Math.min(this.earliestChange, ...touched.map(({ season }) => season))
    if (this.cursor && index < this.cursor.reached) this.cursor = undefined
  }
}

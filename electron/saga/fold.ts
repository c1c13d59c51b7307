import { apply, fork, type State } from '#rules/engine/state'
import { applyTimeLost } from '#rules/game/characters/lost-time'
import { type EntryHead, PHASE, type Phase } from '#shared/entry'
import type { Season } from '#shared/season'

export type Place = Pick<EntryHead, 'season' | 'phase' | 'id'>

export const inJournalOrder = (a: Place, b: Place): number =>
  a.season - b.season || a.phase - b.phase || a.id - b.id

/** How many of these entries, which are in order, come before a place. */
export const countBefore = (heads: readonly EntryHead[], place: Place): number => {
  let [low, high] = [0, heads.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (inJournalOrder(heads[middle] ?? place, place) < 0) low = middle + 1
    else high = middle
  }
  return low
}

/** A state, and how many entries have been applied to it. */
interface Folded {
  state: State
  reached: number
}

const advance = (folded: Folded, heads: readonly EntryHead[], end: number): State => {
  for (; folded.reached < end; folded.reached++) {
    const { season, effects } = heads[folded.reached] as EntryHead
    apply(folded.state, season, effects)
  }
  return folded.state
}

/** After a long fold, a second bookmark is put so many entries earlier, to serve the years before. */
const TRAIL = 400
const MOST_BOOKMARKS = 12

/** States at the last few places asked for, the latest first. A fold starts from a fork of one. They are never stored. */
export class Bookmarks {
  private marks: Folded[] = []

  constructor(private readonly beginning: () => State) {}

  /** A state of the caller's own, after so many entries. */
  after(heads: readonly EntryHead[], end: number): Folded {
    const beginning = { state: this.beginning(), reached: 0 }
    const copy = ({ state, reached }: Folded): Folded => ({ state: fork(state, beginning.state), reached })
    const nearest = this.marks.reduce(
      (best, one) => (one.reached <= end && one.reached > best.reached ? one : best),
      beginning,
    )
    if (nearest !== beginning) this.keep(nearest)
    const folded = nearest === beginning ? beginning : copy(nearest)
    for (const stop of end - folded.reached > 2 * TRAIL ? [end - TRAIL, end] : [end]) {
      if (stop === folded.reached) continue
      advance(folded, heads, stop)
      this.keep(copy(folded))
    }
    return folded
  }

  /** Drops those that have applied the entry with this index. */
  dropFrom(index: number): void {
    if (this.marks.some(({ reached }) => reached > index))
      this.marks = this.marks.filter(({ reached }) => reached <= index)
  }

  /** Answers with what puts the present bookmarks back, for when the writes from here on have been taken back. */
  saved(): () => void {
    const { marks } = this
    return () => (this.marks = marks)
  }

  private keep(mark: Folded): void {
    this.marks = [mark, ...this.marks.filter((one) => one !== mark)].slice(0, MOST_BOOKMARKS)
  }
}

/** A state that moves forward through the journal, in place. */
export class Fold {
  private folded?: Folded

  constructor(
    private readonly journal: { readonly heads: readonly EntryHead[] },
    private readonly bookmarks: Bookmarks,
  ) {}

  get reached(): number {
    return this.folded?.reached ?? 0
  }

  /** Applies the entries that come before this place. Without an id, the whole phase. */
  to(season: Season, phase: Phase, id = Infinity): State {
    const { heads } = this.journal
    const end = countBefore(heads, { season, phase, id })
    const state = advance((this.folded ??= this.bookmarks.after(heads, end)), heads, end)
    applyTimeLost(state, heads.slice(end, countBefore(heads, { season, phase: PHASE.closing, id: Infinity })))
    return state
  }
}

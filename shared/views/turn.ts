import type { Activity } from '../activities'
import type { DieKind, Faces } from '../dice'
import type { Order } from '../orders'
import type { Season } from '../season'

/** What a turn file's page shows, besides what the handlers answer. */

export interface SeasonNews {
  season: Season
  /** What his own characters did. */
  own: { who: string; title: string; details: string[] }[]
  heard: { title?: string; text: string }[]
}

export interface TurnFacts {
  player: string
  /** His living characters. */
  people: { id: string; name: string }[]
  /** Since his last file, the latest first. */
  news: SeasonNews[]
  /** The adventures whose experience is his to spend. */
  adventures: { who: string; season: Season; title: string }[]
  /** The aging dice that the GM asks for. */
  aging: { key: string; label: string; kind: DieKind }[]
}

/** His work so far. */
export interface TurnWork {
  orders: (Order & { name: string; title: string; second?: string })[]
  note: string
  aging: Record<string, Faces>
  /** The orders as he sends them. */
  text: string
  /** Whether he has changed nothing since he sent them. */
  sent: boolean
  /** Whether the browser keeps his work when the page is closed. */
  kept: boolean
}

export interface Supplies {
  /** For each book, who has it in the coming seasons. */
  booked: Record<string, { season: Season; name: string }[]>
  stores: { name: string; pawns: { art: string; now: number; planned: number }[] }[]
}

/** What the turn host gives its page as `window.sagaTurn`. */
export interface TurnHost {
  facts: TurnFacts
  /** Takes `{ method, args }` and gives a `Result`, as JSON text. */
  call(request: string): Promise<string>
  work(): TurnWork
  supplies(): Supplies
  setSecond(cell: Pick<Order, 'who' | 'season'>, activity: Activity | undefined): void
  setNote(note: string): void
  setAgingDie(key: string, faces: Faces | undefined): void
  markSent(): void
}

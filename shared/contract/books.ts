import { z } from 'zod'
import type { Art } from '../arts'
import type { Gain } from '../entry'
import type { Event } from '../events'
import { Id } from '../fields'
import type { Season } from '../season'
import type { Total } from '../total'
import type { BookRow } from './journal'
import { at } from './people'
import { query } from './spec'

export interface LoanRow {
  id: string
  to: string
  since: Season
  due?: Season
}

/** A book on the shelves, or with `gone` one that has left them. */
export interface CatalogueRow extends BookRow {
  ownerName: string
  loans: LoanRow[]
  gone?: { season: Season; fate: string }
}

/** Something that befell a text, in one of its copies. */
export interface BookEvent {
  entry: number
  season: Season
  book: string
  what: string
  people: { id: string; name: string }[]
  text: string
}

/** What a house rule says of a book, and lets the GM do with it. */
export interface BookRuling {
  facts?: { label: string; value: string }[]
  actions?: { label: string; event: { kind: Event['kind'] } & Record<string, unknown> }[]
}

export interface BookPage extends Required<BookRuling> {
  book: CatalogueRow
  /** The original and every copy of it, this book among them. */
  copies: (CatalogueRow & { label: string })[]
  boundWith: BookRow[]
  history: BookEvent[]
}

export interface ReadingList {
  best: { book: BookRow; gain: Gain; total: Total; warnings: string[] }[]
  outgrown: { book: BookRow; why: string }[]
}

/** How far the library can teach an Art, against each magus's score in it. */
export interface ArtCover {
  art: Art
  /** The level of the highest summa. */
  level: number
  tractatus: number
  /** `beyond` once no summa is above the score; `unread` counts the tractatus that are left. */
  magi: { id: string; name: string; score: number; beyond: boolean; unread: number }[]
  /** The magi for whom no book in the Art is left. */
  gaps: string[]
}

export const library = {
  'library.catalogue': query<CatalogueRow[]>()(z.object({ at })),
  'library.book': query<BookPage>()(z.object({ id: Id, at })),
  'library.reader': query<ReadingList>()(z.object({ who: Id, at })),
  'library.cover': query<ArtCover[]>()(z.object({ at })),
}

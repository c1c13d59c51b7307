import { z } from 'zod'
import type { Art } from '../arts'
import type { Book } from '../book'
import type { Covenant, Lot, VisSource } from '../covenant'
import { Dice } from '../dice'
import type { Entry } from '../entry'
import { Event } from '../events'
import { Id } from '../fields'
import { Season } from '../season'
import type { Notice } from '../views/finding'
import { at } from './people'
import { command, query } from './spec'

export interface BookRow extends Book {
  id: string
}

export interface LotRow extends Lot {
  id: string
  store: string
  since: Season
}

/** An entry that left a store with less than nothing. */
export interface Overdraft extends Notice {
  id: number
  store: string
  art: Art
}

export interface VisView {
  stores: {
    id: string
    name: string
    pawns: Record<Art, number>
    reserve: Record<Art, number>
    total: number
  }[]
  all: Record<Art, number>
  total: number
  lots: LotRow[]
  overdrafts: Overdraft[]
  sources: (VisSource & { id: string })[]
  ledger: {
    id: number
    season: Season
    summary: string
    store: string
    art: Art
    pawns: number
    balance: number
  }[]
}

export const journal = {
  /** Entries up to the end of a season, oldest first; with `last`, only the latest so many. */
  'journal.list': query<Entry[]>()(
    z.object({
      at,
      from: Season.optional(),
      who: Id.optional(),
      kinds: z.array(z.string()).optional(),
      last: z.int().positive().optional(),
    }),
  ),
  /**
   * Enters an event: a book, vis, a story, a death, a change to the covenant. Of a changed record only the fields count
   * that differ from `opened`, the event as its form began, or else from the saga's. If none does, `id` is 0.
   */
  'journal.record': command<{ id: number; warnings: string[] }>()(
    z.object({ event: Event, opened: Event.optional(), dice: Dice.default({}), at }),
  ),
  /** What recording an event would warn of. Nothing is written. */
  'journal.warnings': query<string[]>()(z.object({ event: Event, at })),
  'journal.remove': command()(z.object({ id: z.int() })),
  'library.list': query<BookRow[]>()(z.object({ at })),
  'vis.view': query<VisView>()(z.object({ at })),
  'covenant.view': query<Covenant>()(z.object({ at })),
}

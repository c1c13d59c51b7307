import { z } from 'zod'
import { Art } from '../arts'
import { Book } from '../book'
import { COVENANT, Lot, Pawns } from '../covenant'
import { choice, flag, Id, listedIn, many, name, pick, text, whole } from '../fields'
import { made, NUMBERED } from '../made'
import { Season } from '../season'
import type { TopicSchemas } from './topic'

export const FATES = {
  lost: 'Lost',
  burnt: 'Burnt',
  destroyed: 'Destroyed',
  stolen: 'Stolen',
  given: 'Given away',
  returned: 'Returned to its lender',
} as const

/** One copy of a book or volume that is out. `to` is a person's id, or the name of an outsider. */
export const Loan = z.object({ books: z.array(Id), to: z.string(), since: Season, due: Season.optional() })
export type Loan = z.infer<typeof Loan>

/** A book as it was when it left for good. */
const LostBook = z.object({ book: Book, season: Season, fate: z.string() })
type LostBook = z.infer<typeof LostBook>

const book = pick('book', 'Book')

export const library = {
  events: [
    z
      .object({
        kind: z.literal('bookLoan'),
        book,
        to: listedIn('borrowers', 'Lent to', { free: true, hint: 'One of the saga’s people, or any name' }),
        seasons: whole('For how many seasons', 1, 400, { hint: 'Blank for no set term' }).optional(),
      })
      .meta({ title: 'Lend a book' }),
    z
      .object({ kind: z.literal('bookReturn'), book, loan: Id.optional() })
      .meta({ title: 'A book comes back' }),
    z
      .object({
        kind: z.literal('bookLoss'),
        book,
        fate: choice('What became of it', FATES).default('lost'),
        copies: whole('Copies', 1, 99).default(1),
        borrowers: many(listedIn('borrowers', 'Borrower', { free: true }), 'Copy that was lent to', {
          hint: 'Blank for a copy that is not on loan',
        }).optional(),
        reason: text('How').optional(),
      })
      .meta({ title: 'Record a loss', closing: true }),
    z
      .object({
        kind: z.literal('bookTrade'),
        partner: name('Traded with'),
        gives: many(book, 'Books given').default([]),
        borrowers: many(listedIn('borrowers', 'Borrower', { free: true }), 'Copy that was lent to', {
          hint: 'Blank for copies that are not on loan',
        }).optional(),
        gets: many(Book.extend(NUMBERED), 'Books received').default([]),
        pays: many(Pawns, 'Vis paid').default([]),
        earns: many(Lot.extend(NUMBERED), 'Vis received').default([]),
        settles: flag('Settle the difference at the usual prices', {
          hint: 'In vis, and for mundane books in silver',
          rule: 'book-prices',
        }).optional(),
        settledIn: Art.meta({ title: 'Vis for that', hint: 'Blank for Vim', rule: 'book-prices' }).optional(),
        inStock: flag('Spare copies, with no wait', {
          hint: 'Sound books cost more',
          rule: 'book-prices',
        }).optional(),
        made,
        store: pick('store', 'Vis store', { rare: true }).default(COVENANT),
        keeps: flag('Only the right to copy is given: the books stay', { rare: true }).optional(),
      })
      .meta({ title: 'Trade books', closing: true }),
  ],
  registers: { loans: Loan, lostBooks: LostBook },
} satisfies TopicSchemas

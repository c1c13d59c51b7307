import { BOOK_KINDS } from '#shared/book'
import type { BookRow } from '#shared/contract/journal'
import { alphabetical, matches } from '#shared/words'

export interface Column {
  label: string
  of: (book: BookRow) => string | number | undefined
  number?: boolean
}

export const TITLE: Column = { label: 'Title', of: (book) => book.title }

export const COLUMNS: readonly Column[] = [
  TITLE,
  { label: 'Kind', of: (book) => BOOK_KINDS[book.kind] },
  { label: 'Subject', of: (book) => book.subject },
  { label: 'Level', of: (book) => book.level, number: true },
  { label: 'Quality', of: (book) => book.quality, number: true },
  { label: 'Author', of: (book) => book.author },
  { label: 'Language', of: (book) => book.language },
  { label: 'Copies', of: (book) => book.copies, number: true },
]

export const found = (books: readonly BookRow[], typed: string): BookRow[] =>
  books.filter((book) =>
    matches([...COLUMNS.map(({ of, number }) => (number ? '' : of(book))), book.notes].join(' '), typed),
  )

/** Blanks come last either way, and ties go by title. */
export const sorted = (books: readonly BookRow[], { of }: Column, descending: boolean): BookRow[] =>
  books.toSorted(
    (a, b) =>
      Number(of(a) === undefined) - Number(of(b) === undefined) ||
      alphabetical(`${of(a)}`, `${of(b)}`) * (descending ? -1 : 1) ||
      alphabetical(a.title, b.title),
  )

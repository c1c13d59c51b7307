import { BOOK_KINDS } from '#shared/book'
import type { BookRow } from '#shared/contract/journal'
import { alphabetical, matches } from '#shared/words'

export interface Column {
  label: string
  read: (book: BookRow) => string | number | undefined
  number?: boolean
}

export const TITLE: Column = { label: 'Title', read: (book) => book.title }

export const COLUMNS: readonly Column[] = [
  TITLE,
  { label: 'Kind', read: (book) => BOOK_KINDS[book.kind] },
  { label: 'Subject', read: (book) => book.subject },
  { label: 'Level', read: (book) => book.level, number: true },
  { label: 'Quality', read: (book) => book.quality, number: true },
  { label: 'Author', read: (book) => book.author },
  { label: 'Language', read: (book) => book.language },
  { label: 'Copies', read: (book) => book.copies, number: true },
]

export const found = (books: readonly BookRow[], typed: string): BookRow[] =>
  books.filter((book) =>
    matches([...COLUMNS.map(({ read, number }) => (number ? '' : read(book))), book.notes].join(' '), typed),
  )

/** Blanks come last either way, and ties go by title. */
export const sorted = (books: readonly BookRow[], { read }: Column, descending: boolean): BookRow[] =>
  books.toSorted(
    (a, b) =>
      Number(read(a) === undefined) - Number(read(b) === undefined) ||
      alphabetical(`${read(a)}`, `${read(b)}`) * (descending ? -1 : 1) ||
      alphabetical(a.title, b.title),
  )

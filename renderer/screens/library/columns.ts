import { type Book, BOOK_KINDS } from '#shared/book'
import type { CatalogueRow } from '#shared/contract/books'
import { alphabetical, matches } from '#shared/words'

export interface Column {
  label: string
  read: (book: CatalogueRow) => string | number | undefined
  number?: boolean
  /** The field that typing in the cell changes. */
  edits?: keyof Book
  /** Left out while every book would say the same. */
  sparse?: boolean
}

export const TITLE: Column = { label: 'Title', read: (book) => book.title }

export const COLUMNS: readonly Column[] = [
  TITLE,
  { label: 'Kind', read: (book) => BOOK_KINDS[book.kind] },
  { label: 'Subject', read: (book) => book.subject, edits: 'subject' },
  { label: 'Level', read: (book) => book.level, number: true, edits: 'level' },
  { label: 'Quality', read: (book) => book.quality, number: true, edits: 'quality' },
  { label: 'Author', read: (book) => book.author, edits: 'author' },
  { label: 'Language', read: (book) => book.language, edits: 'language', sparse: true },
  { label: 'Shelf', read: (book) => book.shelf, edits: 'shelf', sparse: true },
  { label: 'Owner', read: (book) => book.ownerName, sparse: true },
  { label: 'Copies', read: (book) => book.copies, number: true, edits: 'copies' },
]

const WORDED = COLUMNS.filter(({ number }) => !number)

export const found = (books: readonly CatalogueRow[], typed: string): readonly CatalogueRow[] =>
  typed
    ? books.filter((book) =>
        matches([...WORDED.map(({ read }) => read(book)), book.volume, book.notes].join(' '), typed),
      )
    : books

/** What a column says of these books, each once. */
export const valuesIn = (books: readonly CatalogueRow[], { read }: Column): string[] =>
  [...new Set(books.map((book) => `${read(book) ?? ''}`))].sort(alphabetical)

/** Blanks come last either way, and ties go by title. */
export const sorted = (
  books: readonly CatalogueRow[],
  { read }: Column,
  descending: boolean,
): CatalogueRow[] =>
  books.toSorted(
    (a, b) =>
      Number(read(a) === undefined) - Number(read(b) === undefined) ||
      alphabetical(`${read(a)}`, `${read(b)}`) * (descending ? -1 : 1) ||
      alphabetical(a.title, b.title),
  )

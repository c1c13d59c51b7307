import { type Book, bookKindName } from '#shared/book'
import type { CatalogueRow } from '#shared/contract/books'
import { alphabetical, matches } from '#shared/words'
import type { Column } from '../../ui/table'

export interface BookColumn extends Column<CatalogueRow> {
  value: (book: CatalogueRow) => string | number | undefined
  /** The field that typing in the cell changes. */
  edits?: keyof Book
  /** Left out while every book would say the same. */
  sparse?: boolean
}

export const COLUMNS: readonly BookColumn[] = [
  { label: 'Title', id: 'title', value: (book) => book.title, heads: true },
  { label: 'Kind', value: bookKindName },
  { label: 'Subject', value: (book) => book.subject, edits: 'subject' },
  { label: 'Level', value: (book) => book.level, number: true, edits: 'level' },
  { label: 'Quality', value: (book) => book.quality, number: true, edits: 'quality' },
  { label: 'Author', value: (book) => book.author, edits: 'author' },
  { label: 'Language', value: (book) => book.language, edits: 'language', sparse: true },
  { label: 'Shelf', value: (book) => book.shelf, edits: 'shelf', sparse: true },
  { label: 'Owner', value: (book) => book.ownerName, sparse: true },
  { label: 'Copies', value: (book) => book.copies, number: true, edits: 'copies' },
]

const WORDED = COLUMNS.filter(({ number }) => !number)

export const found = (books: readonly CatalogueRow[], typed: string): readonly CatalogueRow[] =>
  typed
    ? books.filter((book) =>
        matches([...WORDED.map(({ value }) => value(book)), book.volume, book.notes].join(' '), typed),
      )
    : books

/** What a column says of these books, each once. */
export const valuesIn = (books: readonly CatalogueRow[], { value }: BookColumn): string[] =>
  [...new Set(books.map((book) => `${value(book) ?? ''}`))].sort(alphabetical)

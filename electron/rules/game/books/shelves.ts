import { editOf, withEdit } from '#shared/edits'
import { subjectNamed } from '#rules/catalogue/abilities'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { bookIn, type State } from '#rules/engine/state'
import { parseArts } from '#shared/arts'
import { type Book, holdsSpell } from '#shared/book'
import { numberAt } from '#shared/made'
import type { Loan } from '#shared/topics/books'
import { folded, listed } from '#shared/words'

const subjectOf = (book: Book): string => {
  const arts = holdsSpell(book) ? parseArts(book.subject) : undefined
  return arts && !arts.requisites.length ? `${arts.technique} ${arts.form}` : subjectNamed(book.subject)
}

/** Covenants, Realia: a collection is studied as a tractatus, of one more Quality for each doubling of its specimens. */
export const asShelved = (book: Book): Book => ({
  ...book,
  subject: subjectOf(book),
  ...(book.specimens && { kind: 'tractatus', quality: 1 + Math.floor(Math.log2(book.specimens)) }),
})

const checkLevel = (out: Outcome, book: Book): void => {
  if (book.kind === 'summa' && book.level === undefined)
    out.warn(null, `The summa ${book.title} has no level, so nothing limits its readers.`)
}

/** Writes a book under an id, new or not. */
export const shelve = (out: Outcome, id: string, book: Book): void => {
  out.register({ list: 'books', key: id, value: asShelved(book) })
  checkLevel(out, book)
}

/** Changes the fields of a book that `was` names, and answers with the book as it then is. */
export const editBook = (
  { state }: Context,
  out: Outcome,
  id: string,
  given: Book,
  was: Record<string, unknown>,
): Book => {
  const edit = editOf(given, was, asShelved)
  const book = withEdit(bookIn(state, id), edit)
  out.edit({ list: 'books', key: id, ...edit })
  checkLevel(out, book)
  return book
}

/** The id of the book that an entry lists in this place among those that it makes. */
export const newBookId = ({ id, rules }: Context, place: number): string => {
  const number = numberAt(rules.doing, 'books', place)
  return number > 1 ? `b${id}.${number}` : `b${id}`
}

/** Brings an entry's new books to the library. */
export const addBooks = (
  context: Context,
  out: Outcome,
  books: readonly (Book & { number?: number })[],
): void =>
  books.forEach(({ number: _number, ...book }, place) => shelve(out, newBookId(context, place), book))

/** Takes a book off the shelves for good. It can still be found, with all that befell it. */
export const removeBook = ({ state, season }: Context, out: Outcome, id: string, fate: string): void => {
  out.register({ list: 'books', key: id, value: null })
  out.register({ list: 'lostBooks', key: id, value: { book: bookIn(state, id), season, fate } })
}

/** The ids of the texts between the same covers, this one among them. Copies are not bound with originals, except in a florilegium. */
export const boundWith = (state: State, id: string): string[] => {
  const book = bookIn(state, id)
  const { volume } = book
  if (!volume) return [id]
  const isCopy = ({ copyOf, florilegium }: Book): boolean => Boolean(copyOf) && florilegium === undefined
  return [...state.books]
    .filter(([, one]) => one.volume && folded(one.volume) === folded(volume) && isCopy(one) === isCopy(book))
    .map(([key]) => key)
}

/** The loans of a book, by their keys, the oldest first. */
export const loansOf = (state: State, id: string): [string, Loan][] =>
  [...state.loans].filter(([, { books }]) => books.includes(id))

export const borrowerOf = (state: State, { to }: Pick<Loan, 'to'>): string => state.names.get(to)?.name ?? to

/** Why a book cannot be had, when every copy is lent to someone else. */
export const awayFor = (state: State, id: string, who?: string): string | undefined => {
  const loans = loansOf(state, id).map(([, loan]) => loan)
  const { title, copies } = bookIn(state, id)
  if (!loans.length || loans.length < copies || loans.some(({ to }) => to === who)) return undefined
  return `${title} is on loan to ${listed(loans.map((loan) => borrowerOf(state, loan)))}.`
}

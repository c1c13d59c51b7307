import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import { bookIn, type State } from '#rules/engine/state'
import { because } from '#rules/game/vis/dealings'
import { addLot, pawnsOf, takeVis } from '#rules/game/vis/stores'
import { describeBook } from '#shared/book'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { formatSeason } from '#shared/season'
import { FATES } from '#shared/topics/books'
import { counted, folded, listed } from '#shared/words'
import {
  addBooks,
  asShelved,
  awayFor,
  borrowerOf,
  boundWith,
  editBook,
  loansOf,
  removeBook,
  shelve,
} from './shelves'

/** What changes hands: the volume, if the text is bound in one. */
export const coverTitle = (state: State, id: string): string => {
  const { title, volume } = bookIn(state, id)
  return volume ?? title
}

export const bookLoan: EventRule<'bookLoan'> = ({ book, to, seasons }, { state, season, opens, id }, out) => {
  const away = awayFor(state, book)
  if (away) out.warn(null, away)
  const due = seasons === undefined ? {} : { due: season + seasons }
  const loan = { books: boundWith(state, book), to, since: season, ...due }
  out.register({ list: 'loans', key: `l${id}`, value: loan })
  const term = loan.due ? `, until ${formatSeason(loan.due, opens)}` : ''
  out.summary = `${coverTitle(state, book)} is lent to ${borrowerOf(state, loan)}${term}`
  const borrower = state.characters.get(to)
  if (borrower) out.line(borrower, `Borrow ${coverTitle(state, book)}`)
}

export const bookReturn: EventRule<'bookReturn'> = (input, { state }, out) => {
  const title = coverTitle(state, input.book)
  const [key, loan] = loansOf(state, input.book).find(([one]) => one === (input.loan ?? one)) ?? []
  if (!key || !loan) throw new Refusal(`${title} is not on loan in that season.`)
  out.register({ list: 'loans', key, value: null })
  out.summary = `${title} comes back from ${borrowerOf(state, loan)}`
  const borrower = state.characters.get(loan.to)
  if (borrower) out.line(borrower, `Return ${title}`)
}

/** The loans that end when so many copies go: those of the borrowers named, then the latest that have no copy left. */
export const loansEnding = (
  state: State,
  id: string,
  copies: number,
  borrowers: readonly string[] = [],
): { named: string[]; others: string[] } => {
  const left = new Map(loansOf(state, id))
  const named = borrowers.slice(0, copies).flatMap((to) => {
    const [key] =
      [...left].find(([, loan]) => loan.to === to || folded(borrowerOf(state, loan)) === folded(to)) ?? []
    return key && left.delete(key) ? key : []
  })
  return { named, others: [...left.keys()].slice(Math.max(0, bookIn(state, id).copies - copies)) }
}

/** So many copies of a book go, with whatever is bound in them. */
const removeCopies = (
  context: Context,
  out: Outcome,
  id: string,
  copies: number,
  fate: string,
  borrowers?: readonly string[],
): void => {
  const { state } = context
  for (const key of boundWith(state, id)) {
    const book = bookIn(state, key)
    if (book.copies > copies)
      out.register({ list: 'books', key, value: { ...book, copies: book.copies - copies } })
    else removeBook(context, out, key, fate)
  }
  const { named, others } = loansEnding(state, id, copies, borrowers)
  for (const key of [...named, ...others]) out.register({ list: 'loans', key, value: null })
}

export const bookLoss: EventRule<'bookLoss'> = ({ book, fate, copies, borrowers, reason }, context, out) => {
  const { state } = context
  const title = coverTitle(state, book)
  const some = bookIn(state, book).copies > copies
  const what = some ? `${counted(copies, 'copy', 'copies')} of ${title}` : title
  const how = FATES[fate].toLowerCase() + because(reason)
  removeCopies(context, out, book, copies, FATES[fate] + because(reason), borrowers)
  out.summary = `${what} ${some && copies > 1 ? 'are' : 'is'} ${how}`
  out.news.push(`${what} ${some && copies > 1 ? 'were' : 'was'} ${how}.`)
}

/** One text for each volume. */
const coversOf = (state: State, books: readonly string[]): string[] => [
  ...new Map(books.map((id) => [boundWith(state, id).join(), id])).values(),
]

/** The books of which a trade gives a copy away, each with its borrower, if that copy is out on loan. */
export const copiesTraded = (
  state: State,
  { gives, keeps, borrowers = [] }: EventOf<'bookTrade'>,
): { book: string; borrowers: string[] }[] => {
  const books = keeps ? [] : coversOf(state, gives)
  const left = [...borrowers]
  const lentTo = (book: string, to: string): boolean => loansEnding(state, book, 1, [to]).named.length > 0
  // A name goes first to a book that has no copy on the shelf, and then to the first that it fits.
  const isOut = (book: string): number => Number(loansEnding(state, book, 1).others.length > 0)
  return books
    .toSorted((a, b) => isOut(b) - isOut(a))
    .map((book) => {
      const place = left.findIndex((to) => lentTo(book, to))
      return { book, borrowers: place < 0 ? [] : left.splice(place, 1) }
    })
    .sort((a, b) => books.indexOf(a.book) - books.indexOf(b.book))
}

export const bookTrade: EventRule<'bookTrade'> = (input, context, out) => {
  const { partner, gives, gets, pays, earns, store, keeps } = input
  const { state } = context
  if (!gives.length && !gets.length) throw new Refusal('Add a book that is given or received.')
  for (const { book: id, borrowers } of copiesTraded(state, input)) {
    const away = awayFor(state, id)
    if (away) out.warn(null, away)
    removeCopies(context, out, id, 1, `Traded to ${partner}`, borrowers)
  }
  addBooks(context, out, gets)
  for (const paid of pays) takeVis(context, out, store, paid)
  for (const lot of earns) addLot(context, out, store, lot)
  const given = coversOf(state, gives).map(
    (id) => (keeps ? 'the right to copy ' : '') + coverTitle(state, id),
  )
  const [ours, theirs] = [
    [...given, ...pays.map(pawnsOf)],
    [...gets.map(({ title }) => title), ...earns.map(pawnsOf)],
  ].map((side) => listed(side) || 'nothing')
  out.summary = `A trade with ${partner}, ${ours} for ${theirs}`
  out.news.push(`In a trade with ${partner}, ${ours} went for ${theirs}.`)
}

export const bookChange: EventRule<'book'> = ({ id, book: given, was }, context, out) => {
  const before = id ? bookIn(context.state, id) : undefined
  if (!given) {
    if (!id || !before) throw new Refusal('Name the book that leaves the library.')
    removeBook(context, out, id, 'Left the library')
    out.summary = `${before.title} leaves the library`
    return
  }
  const book = id && was ? editBook(context, out, id, given, was) : given
  if (!id) addBooks(context, out, [book])
  else if (!was) shelve(out, id, book)
  out.summary = `${book.title} ${before ? 'is changed' : 'comes to the library'} (${describeBook(asShelved(book)).toLowerCase()})`
}

import type { World } from '#rules/engine/ruleset'
import { isAlive } from '#rules/engine/state'
import { ruleOf, type Topic } from '#rules/engine/topic'
import { inOrder } from '#rules/game/characters/roster'
import { type Book, describeBook } from '#shared/book'
import type { BookRuling } from '#shared/contract/books'
import { isActivity } from '#shared/entry'
import { formatSeason } from '#shared/season'
import type { Found, Option } from '#shared/views/finding'
import { alphabetical } from '#shared/words'
import { copy } from './copy'
import { bookChange, bookLoan, bookLoss, bookReturn, bookTrade, coverTitle } from './dealings'
import { read } from './read'
import { awayFor, borrowerOf } from './shelves'
import { shorthand } from './shorthand'
import { write } from './write'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** What it adds to the page of a book that is on the shelves. */
    bookPage?(world: World, id: string, book: Book): BookRuling
  }
}

const found = (id: string, book: Book, fate?: string): Found => ({
  kind: 'Book',
  title: book.title,
  detail: [book.subject, describeBook(book), book.copyOf && 'a copy', fate].filter(Boolean).join(' · '),
  words: [book.subject, book.author, book.volume, book.shelf, book.notes].filter(Boolean).join(' '),
  to: `/library/book/${id}`,
})

const inUse =
  (field: 'shelf' | 'volume') =>
  ({ state }: World): Option[] =>
    [...new Set([...state.books.values()].flatMap((book) => book[field] ?? []))]
      .sort(alphabetical)
      .map((value) => ({ value, label: value }))

export const books = {
  activities: { read, write, copy },
  after(input, { state, rules }, out) {
    if (!isActivity(input)) return
    for (const id of ruleOf(rules, input).books?.(input) ?? []) {
      const away = state.books.has(id) && awayFor(state, id, input.who)
      if (away) out.warn(state.characters.get(input.who) ?? null, away)
    }
  },
  events: { book: bookChange, shorthand, bookLoan, bookReturn, bookLoss, bookTrade },
  notices: ({ state, season, opens }) =>
    [...state.loans.values()].flatMap((loan) => {
      const id = loan.books.find((one) => state.books.has(one))
      if (!id) return []
      const when =
        loan.due === undefined
          ? `since ${formatSeason(loan.since, opens)}`
          : `and ${loan.due < season ? 'was' : 'is'} due back in ${formatSeason(loan.due, opens)}`
      const text = `${coverTitle(state, id)} is on loan to ${borrowerOf(state, loan)}, ${when}.`
      return { text, to: `/library/book/${id}` }
    }),
  findable: ({ state, opens }) => [
    ...[...state.books].map(([id, book]) => found(id, book)),
    ...[...state.lostBooks].map(([id, { book, season }]) =>
      found(id, book, `gone since ${formatSeason(season, opens)}`),
    ),
  ],
  lists: {
    shelves: inUse('shelf'),
    volumes: inUse('volume'),
    borrowers: ({ state }) =>
      inOrder(state.characters.values())
        .filter(isAlive)
        .map(({ id, name }) => ({ value: id, label: name })),
  },
} satisfies Topic

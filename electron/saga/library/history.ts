import { entryBodies } from '#db/schema'
import { wholeItems } from '#rules/engine/edits'
import { textOf } from '#rules/game/books/writing'
import { boundWith } from '#rules/game/books/shelves'
import { bookIn, nameOf, type State } from '#rules/engine/state'
import { Book } from '#shared/book'
import type { BookEvent, BookPage } from '#shared/contract/books'
import { type EntryHead, type Input, isActivity } from '#shared/entry'
import { fieldsOf } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import { catalogueOf, ownerOf } from './catalogue'

const VERBS: Partial<Record<Input['kind'], string>> = {
  read: 'Read',
  copy: 'Copied',
  write: 'Written',
  bookLoan: 'Lent',
  bookReturn: 'Returned',
  bookLoss: 'Lost',
  bookTrade: 'Traded',
}

const FIELDS = fieldsOf(Book).filter(({ type }) => type !== 'prose')

/** "Quality 12 → 9". */
const changes = (state: State, before: Book, after: Book): string =>
  FIELDS.flatMap(({ key, label, type, options }) => {
    const [was, is] = [before, after].map((book) => {
      const value = key === 'owner' ? ownerOf(state, book) : book[key as keyof Book]
      if (type === 'boolean') return value ? 'yes' : 'no'
      if (type === 'book') return state.books.get(`${value}`)?.title ?? 'none'
      return options.find((option) => option.value === value)?.label ?? `${value ?? 'none'}`
    })
    return was === is ? [] : `${label}: ${was} → ${is}`
  }).join('; ')

/** The entries whose input names a book, whatever their kind. */
const naming = ({ store }: Saga, book: string): Set<number> =>
  new Set(store.holding(entryBodies, 'input', book).map(Number))

const historyOf = (saga: Saga, state: State, at: Season, book: string): BookEvent[] => {
  const named = naming(saga, book)
  const loans = new Set<string>()
  const whole = wholeItems()
  let version: Book | null = null
  return saga.journal.between(0, at).flatMap((head: EntryHead): BookEvent[] => {
    const before = version
    let touched = named.has(head.id)
    for (const effect of whole(head.effects)) {
      if (effect.op !== 'register') continue
      const { put } = effect
      if (put.list === 'books' && put.key === book) [version, touched] = [put.value, true]
      if (put.list === 'loans' && put.value?.books.includes(book)) loans.add(put.key)
      touched ||= put.list === 'loans' && loans.has(put.key)
    }
    if (!touched) return []
    const { input, account } = saga.journal.whole(head)
    const arrives = !before && version !== null
    const what = (): string => {
      if (arrives) return isActivity(input) ? (input.kind === 'copy' ? 'Made' : 'Written') : 'Acquired'
      if (input.kind === 'book') return version ? 'Changed' : 'Lost'
      return VERBS[input.kind] ?? (before?.quality === version?.quality ? 'Used' : 'Improved')
    }
    const changed = input.kind === 'book' && before && version && changes(state, before, version)
    const gained = input.kind === 'read' && account.lines[0]?.details.join(' · ')
    return [
      {
        entry: head.id,
        season: head.season,
        book,
        what: what(),
        people: head.people.map((id) => ({ id, name: nameOf(state, id) })),
        text: changed || gained || account.summary,
      },
    ]
  })
}

/** A book with its copies, and who read, copied or held any of them up to a season. */
export const bookPage = (saga: Saga, id: string, at: Season): BookPage => {
  const world = viewAt(saga, at)
  const { state } = world
  const catalogue = catalogueOf(state)
  const book = catalogue.find((one) => one.id === id)
  if (!book) throw new Refusal(`That book has not come to the library by ${saga.label(at)}.`)
  const family = catalogue
    .filter((one) => textOf(one.id, one) === textOf(id, book))
    .map((one) => ({ one, events: historyOf(saga, state, at, one.id) }))
    .sort((a, b) => (a.events[0]?.season ?? at) - (b.events[0]?.season ?? at))
  const ruled = book.gone
    ? []
    : world.rules.variants.flatMap((one) => one.bookPage?.(world, id, bookIn(state, id)) ?? [])
  let made = 0
  return {
    book,
    facts: ruled.flatMap(({ facts = [] }) => facts),
    actions: ruled.flatMap(({ actions = [] }) => actions),
    copies: family.map(({ one }) => ({ ...one, label: one.copyOf ? `Copy ${++made}` : 'The original' })),
    boundWith: (book.gone ? [] : boundWith(state, id))
      .filter((other) => other !== id)
      .map((other) => ({ ...bookIn(state, other), id: other })),
    history: family.flatMap(({ events }) => events).sort((a, b) => a.season - b.season),
  }
}

import { UNTITLED } from '#import/tables/library'
import { Book, BOOK_KINDS, describeBook, holdsSpell } from '#shared/book'
import { COVENANT } from '#shared/covenant'
import { folded } from '#shared/words'
import { journalHandlers } from '../handlers/journal'
import { parsed } from '../parse'
import type { Saga } from '../saga'
import { enterRows, withChanged } from './reimport'
import type { Incoming, Intake } from './intake'
import { isCommon, Names, ownerIn } from './names'
import { type Fields, type MatchKeys, withoutBlanks } from './pairing'

export const textKey = ({ title, kind, subject, owner = COVENANT }: Book): string =>
  `${folded(title)}|${kind}|${folded(subject)}|${owner}`

/** An owner who is none of the saga's people is named in the book's notes. */
const withOwner = (
  intake: Intake,
  names: Names,
  { item, under = [], tab, verdict }: Incoming<Book>,
): Book => {
  const { owner = '', ...book } = item
  // A bare name above some books may be their author's.
  const heading = under.find((text) => (text === tab || ownerIn(text) !== text) && names.heading(text))
  if (!owner && heading) {
    const who = names.heading(heading)
    intake.warn(
      verdict,
      heading === tab && `${book.title} is taken to be ${who?.name}’s, by the name of its sheet.`,
    )
    return { ...book, owner: who?.id }
  }
  if (isCommon(intake.saga, owner)) return book
  const who = names.find(owner)
  return who
    ? { ...book, owner: who.id }
    : { ...book, notes: [book.notes, `Owner: ${owner}`].filter(Boolean).join('; ') }
}

const KEYS: Record<string, (keyof Book)[]> = {
  Title: ['title', 'spell'],
  Kind: ['kind'],
  Subject: ['subject', 'spell'],
  Level: ['level', 'spell'],
  Quality: ['quality'],
  Author: ['author'],
  Language: ['language'],
  Copies: ['copies'],
  Shelf: ['shelf'],
  Owner: ['owner'],
  Notes: ['notes'],
}

const fieldsOf = (saga: Saga, book: Book): Fields =>
  withoutBlanks({
    Title: book.title,
    Kind: BOOK_KINDS[book.kind],
    Subject: book.subject,
    Level: book.level,
    Quality: book.quality,
    Author: book.author,
    Shelf: book.shelf,
    Notes: book.notes,
    Language: book.language === 'Latin' ? '' : book.language,
    Copies: book.copies === 1 ? '' : book.copies,
    Owner: saga.profiles.get(book.owner ?? '')?.name,
    // One spell may be written up at two levels, and books without titles are told apart by their figures.
    _named: holdsSpell(book) || book.title.startsWith(UNTITLED) ? '' : book.title,
  })

const MATCH_KEYS: MatchKeys = {
  anywhere: [
    ['Title', 'Kind', 'Subject', 'Owner', 'Shelf', 'Level', 'Quality'],
    ['_named!', 'Kind', 'Subject', 'Owner', 'Shelf'],
  ],
  within: [
    ['Title', 'Kind', 'Subject', 'Level', 'Quality'],
    ['_named!', 'Subject'],
    ['_named!', 'Level', 'Quality'],
  ],
  between: [['Title'], ['Kind', 'Subject', 'Level', 'Quality', 'Author!']],
}

export const enterBooks = (intake: Intake, given: Incoming<Book>[]): void => {
  const { saga, now } = intake
  const names = new Names(saga)
  const { books, lostBooks } = saga.at(now).state
  const had = new Map(books)
  const lost = new Set(lostBooks.keys())
  const rows = intake.read(given, (incoming) => {
    const book = parsed(Book, withOwner(intake, names, incoming))
    return { book, fields: fieldsOf(saga, book) }
  })
  const change = (id: string, book: Book | null): string => {
    if (had.has(id))
      journalHandlers['journal.record'](saga, { event: { kind: 'book', id, book }, dice: {}, at: now })
    return id
  }
  const sort = {
    kind: 'books',
    matchKeys: MATCH_KEYS,
    knownRows: [...had].map(([id, book]) => ({ id, fields: fieldsOf(saga, book) })),
    exists: (id: string) => had.has(id) || lost.has(id),
    describe: ({ Title = '' }: Fields) => Title,
    remove: (id: string) => change(id, null),
  }
  enterRows(intake, sort, rows, ({ book, verdict, hidden }) => {
    const reading = `${book.title}${book.author ? `, by ${book.author}` : ''}: ${book.subject}, ${describeBook(book).toLowerCase()}`
    return {
      reading,
      add() {
        const entry = saga.record({ kind: 'book', book }, { season: now })
        for (const { text } of entry.account.warnings) intake.warn(verdict, text)
        if (hidden) intake.hide({ what: 'book', id: `b${entry.id}` })
        return { id: `b${entry.id}`, settled: ['new', reading] }
      },
      correct: (id, changed) =>
        change(id, parsed(Book, withChanged(had.get(id) ?? book, book, changed, KEYS))),
    }
  })
}

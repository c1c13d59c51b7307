import { UNTITLED } from '#import/tables/library'
import { Book, describeBook } from '#shared/book'
import { COVENANT } from '#shared/covenant'
import { folded } from '#shared/words'
import { parsed } from '../parse'
import { type Arrival, Held, type Intake, isCommon, Names, type Settled } from './intake'

export const textKey = ({ title, kind, subject, owner = COVENANT }: Book): string =>
  `${folded(title)}|${kind}|${folded(subject)}|${owner}`
const exactKey = (book: Book): string => `${textKey(book)}|${book.level}|${book.quality}`

/** An owner who is none of the saga's people is named in the book's notes. */
const withOwner = ({ saga }: Intake, names: Names, { owner = '', ...book }: Book): Book => {
  if (isCommon(saga, owner)) return book
  const who = names.find(owner)
  return who
    ? { ...book, owner: who.id }
    : { ...book, notes: [book.notes, `Owner: ${owner}`].filter(Boolean).join('; ') }
}

export const enterBooks = (intake: Intake, given: Arrival<Book>[]): void => {
  const { saga, now } = intake
  const names = new Names(saga)
  const arrivals: Arrival<Book>[] = []
  intake.each(given, ({ item, verdict }): Settled => {
    arrivals.push({ item: withOwner(intake, names, item), verdict })
    return ['new', '']
  })
  const held = new Held(saga.at(now).state.books.values(), (book) => [exactKey(book), textKey(book)])
  const known = new Set(arrivals.filter(({ item }) => held.claim(exactKey(item))))
  intake.each(arrivals, (arrival): Settled => {
    const book = parsed(Book, arrival.item)
    const reading = `${book.title}: ${book.subject}, ${describeBook(book).toLowerCase()}`
    if (known.has(arrival)) return ['known', reading]
    // One spell may be written up at two levels, and books without titles are told apart by their figures.
    const namesake =
      book.kind === 'labText' || book.title.startsWith(UNTITLED) ? undefined : held.claim(textKey(book))
    if (namesake) {
      intake.warn(
        arrival.verdict,
        `${book.title} is in the library with other figures (${describeBook(namesake).toLowerCase()}), which are kept.`,
      )
      return ['known', reading]
    }
    const { account } = saga.record({ kind: 'book', book }, { season: now })
    for (const { text } of account.warnings) intake.warn(arrival.verdict, text)
    return ['new', reading]
  })
}

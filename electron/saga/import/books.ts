import { UNTITLED } from '#import/tables/library'
import { Book, describeBook } from '#shared/book'
import { folded } from '#shared/words'
import { parsed } from '../parse'
import { type Arrival, Held, type Intake, type Settled } from './intake'

const textKey = ({ title, kind, subject }: Book): string => `${folded(title)}|${kind}|${folded(subject)}`
const exactKey = (book: Book): string => `${textKey(book)}|${book.level}|${book.quality}`

export const enterBooks = (intake: Intake, arrivals: Arrival<Book>[]): void => {
  const { saga, now } = intake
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

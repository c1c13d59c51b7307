import { findSpell } from '#rules/catalogue/index'
import { isTitleCase } from '../parts'
import { houseIn } from '../people'
import { authorSide } from '../tables/books'
import { quoted } from '../tables/cells'
import { bare } from '../text'
import type { BookWords } from './book-words'

/** Who wrote each book of a list, where no “by” or “Author:” says so. */

const doubtAuthor = (book: BookWords, doubt: string): void => {
  book.doubt = [book.doubt, doubt].filter(Boolean).join(' ')
  book.about = [...(book.about ?? []), 'title', 'author']
}

const PARTED = /[,;](?!\d)/

/** A title may have commas of its own, so the author is cut off at the first or at the last. */
const CUTS = [/^([^,;]+)[,;](.+)$/, /^(.+)[,;]([^,;]+)$/]
const halvesOf = (title: string, side: number): string[] =>
  (PARTED.test(title) && CUTS[side]?.exec(title)?.slice(1).map(bare)) || []

const isName = (text: string): boolean =>
  /^\p{Lu}[^\d,;:()]*$/u.test(text) &&
  text.split(' ').length <= 6 &&
  isTitleCase(text) &&
  !/^(?:Vol|Volume|Part|Book|The|An?)\b/.test(text)

/** Without italics, an author is told from a title by how the list as a whole is written. */
const partTitles = (books: BookWords[], known: Set<string>): void => {
  const plain = books.filter(({ marked, author, title }) => !marked && !author && title)
  const usual = (mark: RegExp): boolean =>
    plain.filter(({ title }) => mark.test(title)).length * 2 > plain.length
  const [commas, by] = [usual(PARTED) && plain.length > 1, usual(/ by /)]
  const { side, signs } = authorSide((at) => plain.map(({ title }) => halvesOf(title, at)))
  const listed = commas && signs * 4 >= plain.length
  for (const book of plain) {
    const [, before, after = ''] = /^(.+?),? by (\p{Lu}.*)$/u.exec(book.title) ?? []
    const halves = halvesOf(book.title, side)
    const [author = '', title] = side ? halves.toReversed() : halves
    if (before && !(listed && PARTED.test(after)) && (by || houseIn(after) || known.has(after)))
      Object.assign(book, { title: before, author: after })
    else if (title && (listed || known.has(author) || houseIn(author))) Object.assign(book, { title, author })
  }
}

/** A name that follows a title in italics, or that is all of a book's notes. */
const takeFromNotes = (books: BookWords[], known: Set<string>): void => {
  const followed = books.filter(({ author, afterTitle }) => !author && isName(afterTitle))
  const isSure = (name: string): boolean => known.has(name) || !!houseIn(name)
  const listed = followed.filter(({ afterTitle }) => isSure(afterTitle)).length * 4 >= followed.length
  for (const book of followed.filter(({ subject, afterTitle }) => subject || isSure(afterTitle))) {
    book.author = book.afterTitle
    book.notes = bare(book.notes.replace(book.author, ''))
    if (!listed && !isSure(book.author))
      doubtAuthor(book, `${quoted(book.author)} is taken for the author of ${book.title}.`)
  }
  for (const book of books.filter(({ author, notes }) => !author && known.has(notes)))
    [book.author, book.notes] = [book.notes, '']
}

/** What may be an author and was not taken for one is never passed over in silence. */
const doubtTheRest = (books: BookWords[], known: Set<string>): void => {
  const isParted = ({ marked, title }: BookWords): boolean =>
    !marked && PARTED.test(title) && !findSpell(title)
  const usual = books.filter((book) => book.author || isParted(book)).length * 2 > books.length
  for (const book of books.filter(({ author, title }) => !author && title)) {
    const name = book.notes
      .split(PARTED)
      .map(bare)
      .find((one) => isName(one) && (known.has(one) || houseIn(one)))
    if ((usual && isParted(book)) || known.has(book.title))
      doubtAuthor(book, `The title ${quoted(book.title)} may have the author’s name in it.`)
    else if (name) doubtAuthor(book, `${quoted(name)}, in the notes of ${book.title}, may be its author.`)
  }
}

export const findAuthors = (books: BookWords[], others: BookWords[] = []): void => {
  const authors = (): Set<string> => new Set([...books, ...others].flatMap(({ author }) => author || []))
  partTitles(books, authors())
  const known = authors()
  takeFromNotes(books, known)
  for (const book of books.filter(({ author }) => author.split(' ').length > 7)) {
    const words = book.author.split(' ')
    const name = words
      .map((_, at) => words.slice(at).join(' '))
      .slice(1)
      .find((end) => known.has(end))
    book.doubt = `The author of ${book.title} is read from ${quoted(book.author)}.`
    book.about = ['author']
    book.author = name ?? book.author
  }
  doubtTheRest(books, authors())
}

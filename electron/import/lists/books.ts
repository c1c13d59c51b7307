import { subjectNamed } from '#rules/catalogue/abilities'
import { HOUSES } from '#rules/catalogue/core/houses'
import { findSpell } from '#rules/catalogue/index'
import { Names } from '#rules/catalogue/names'
import { bookPrice } from '#rules/game/covenant/build-points'
import { ARTS, formatArts, FORMS, TECHNIQUES } from '#shared/arts'
import { once } from '#shared/once'
import { type PageLine, withTitlesMarked } from '../markup'
import { isTitle, isTitleCase } from '../parts'
import { artsIn } from '../statblock/spells'
import { bookKindNamed, bookKindWithin, isShelf, STATS } from '../tables/books'
import { isBlank, isSubject } from '../tables/cells'
import type { Row } from '../tables/grids'
import { runOn } from '../text'
import { findAuthors } from './authors'
import { type BookWords, bookWordsIn, COST, GAP } from './book-words'
import { asTyped } from './spreadsheet-lines'

/** Books and Lab Texts as running lines: several to a line, or one broken over two. Each is found by its figures. */

export const BOOK_COLUMNS = [
  'Title',
  'Kind',
  'Subject',
  'Level',
  'Quality',
  'Author',
  'Language',
  'Copies',
  'Notes',
]

const either = (arts: readonly string[]): string => [...arts, ...arts.map((art) => art.slice(0, 2))].join('|')
const TECHNIQUE = `(?:${either(TECHNIQUES)}|ln)`
const FORM = `(?:${either(FORMS)}|Corporem|Imagonem|l[gm]|Ag)`
const REQUISITES = String.raw`(?: ?\([\p{L}, ]{2,40}\))?`
/** "CrIg 20", "Mu(Re)Ig10" or "Creo Ignem, level 20". */
export const SPELL_FIGURES = new RegExp(
  String.raw`(?<!\p{L})(${TECHNIQUE}{1,2}${REQUISITES} ?${FORM}{1,2}${REQUISITES})[,:]? ?(?:[Ll]evel |[Ll]vl ?|L)?(\d{1,3})(?!\d)`,
  'u',
)
const FIGURE = new RegExp(
  String.raw`${SPELL_FIGURES.source}|(?<!\p{L})(?:[Ll]evel|LEVEL|[Ll]vl|L[Vv]|[Ll])[.:=]? ?(\d{1,3})|(?<!\p{L})(?:[Qq]uality|QUALITY|[Qq]ual|[Qq])[.:=]? ?(\d{1,3})|(?<=[Ss]umma[ ,:(]{1,3})(\d\d?) ?/ ?(\d\d?)`,
  'gu',
)

interface Figures {
  spans: [from: number, to: number][]
  arts: string
  level: string
  quality: string
}

const startOf = ({ spans }: Figures): number => spans[0]?.[0] ?? 0
const endOf = ({ spans }: Figures): number => spans.at(-1)?.[1] ?? 0

/** A level and a Quality that stand near each other are those of one book. */
const figuresIn = (text: string): Figures[] => {
  const all = [...text.matchAll(FIGURE)].map(({ 0: whole, index, ...found }): Figures => {
    const arts = artsIn(found[1] ?? '')
    return {
      spans: [[index, index + whole.length]],
      arts: arts ? formatArts(arts) : '',
      level: found[2] ?? found[3] ?? found[5] ?? '',
      quality: found[4] ?? found[6] ?? '',
    }
  })
  const gap = (a?: Figures, b?: Figures): number =>
    a && b && !a.arts && !b.arts && !!a.level !== !!b.level && !!a.quality !== !!b.quality
      ? startOf(b) - endOf(a)
      : Infinity
  const books: Figures[] = []
  for (const [at, one] of all.entries()) {
    const last = books.at(-1)
    if (last && gap(last, one) <= Math.min(40, gap(one, all[at + 1])))
      books[books.length - 1] = {
        spans: [...last.spans, ...one.spans],
        arts: '',
        level: last.level || one.level,
        quality: last.quality || one.quality,
      }
    else books.push(one)
  }
  return books
}

/** How much of the text between two books' figures belongs to the first. */
const shareOf = (between: string): number => {
  const before = between.split('«', 1)[0] ?? ''
  const end =
    COST.exec(before) ??
    /[;|•]|(?<!\b(?:Vol|St|\p{L}))\. /u.exec(before) ??
    /^(?:[^()]{0,30}\))?(?: ?\([^()]{0,60}\))*(?: by [^,]+,)?/.exec(before)
  return end ? end.index + end[0].length : 0
}

interface Run {
  text: string
  first: PageLine
  /** Where each of its lines begins. */
  starts: { at: number; line: number }[]
}

const hasFigures = (text: string): boolean => STATS.test(text) || SPELL_FIGURES.test(text)

const isHeading = ({ heading, bullet, text }: PageLine): boolean => {
  const words = text.replace(/:$/, '')
  const known = isSubject(words) || isShelf(words) || (words.length < 30 && !!bookKindWithin(words))
  return !hasFigures(text) && (heading || (!bullet && known))
}

/** Whether a line goes on with the one before it. */
const goesOn = (above: string, text: string, line: PageLine): boolean => {
  if (line.bullet || line.heading) return false
  if (/\p{Ll}-$|[,;]$|»$/u.test(above.slice(-2)))
    return !/[,;]$/.test(above) || !(hasFigures(above) && text.search(FIGURE) > 25)
  const [last, next] = [figuresIn(above).at(-1), figuresIn(text)[0]]
  if (!last)
    return (
      !!next && (/^\p{Ll}/u.test(text) || startOf(next) < 2) && !/[.:]$/.test(above) && above.includes(',')
    )
  const tail = above.slice(endOf(last))
  if (!next) return line.indented || /^[(\p{Ll}]/u.test(text) || (/\p{Ll}$/u.test(tail) && tail.length > 40)
  const lacking =
    !last.arts && !(last.level && last.quality) && !(next.level && next.quality) && !startOf(next)
  return (
    (lacking && !last.level !== !next.level) ||
    (!!last.arts && !!next.arts && /^\)?(?: ?\([^()]*\))? \p{Lu}[^,.;()]*$/u.test(tail))
  )
}

/** A scan may break any word, and these are the ones by which a book and its author are told. */
const listWords = once(
  () =>
    new Names(
      ['summa', 'tractatus', 'level', 'quality', 'written', ...ARTS, ...HOUSES.map(({ name }) => name)].map(
        (word) => [word, word],
      ),
    ),
)

const runsOf = (lines: PageLine[]): Run[] => {
  const runs: Run[] = []
  let above = ''
  for (const line of lines) {
    const [run, text] = [runs.at(-1), listWords().rejoined(withTitlesMarked(line))]
    if (
      run &&
      run.starts.length < 200 &&
      !isHeading(run.first) &&
      !isHeading(line) &&
      goesOn(above, text, line)
    ) {
      run.starts.push({ at: run.text.length, line: line.line })
      run.text = /\p{Ll}-$/u.test(above)
        ? run.text.slice(0, -1) + text
        : runOn(
            run.text,
            line.indented && /^\p{Lu}/u.test(text) && !hasFigures(text) ? '. ' : ' ',
            text,
          ).replace('» «', ' ')
    } else runs.push({ text, first: line, starts: [{ at: 0, line: line.line }] })
    above = text
  }
  return runs
}

type Found = BookWords & Omit<Figures, 'spans'> & { line: number; lines: number[] }

const SENTENCE =
  /\b(?:I|[Ww]e|you|s?he|they|should|could|would|has|have|had|was|were|will|wants?|please)\b(?! \p{Lu})/u

/** A sentence that mentions a book or a spell is not an entry in a list. */
const isEntry = (
  { marked, title, arts, kind, subject, quality, notes }: Found,
  { bullet }: PageLine,
): boolean => {
  if (!marked && (SENTENCE.test(title) || title.split(' ').length > 25 || /\p{Ll}{4}\. \p{Lu}/u.test(title)))
    return false
  if (!arts) return !!(quality || kind || (subject && bullet))
  const named = marked || bullet || isTitleCase(title) || !!findSpell(title)
  return !!title && named && (bullet || marked || !SENTENCE.test(notes))
}

const booksIn = ({ text, first, starts }: Run): Found[] => {
  const all = figuresIn(text)
  const leading = !!all[0] && startOf(all[0]) < 2
  let from = 0
  const found = all.map(({ spans, ...figures }, at): Found => {
    const [end, next] = [endOf({ spans, ...figures }), all[at + 1]]
    const to = !next ? text.length : leading ? startOf(next) : end + shareOf(text.slice(end, startOf(next)))
    const words = spans.reduceRight(
      (rest, [start, stop]) => rest.slice(0, start - from) + GAP + rest.slice(stop - from),
      text.slice(from, to),
    )
    const { line = first.line } = starts.findLast((start) => start.at <= from + 2) ?? {}
    from = to
    return {
      ...bookWordsIn(words.slice(0, 3000), !!figures.arts),
      ...figures,
      line,
      lines: starts.map((one) => one.line),
    }
  })
  return found.filter((book) => isEntry(book, first))
}

/** The Build Points printed beside a book are a check on its figures. */
const costDoubt = ({
  cost,
  title,
  arts,
  subject,
  level,
  quality,
  kind,
  count,
}: Found): string | undefined => {
  if (cost === undefined || !(arts || subject)) return undefined
  const kinds = arts ? ['labText', 'tablet'] : [bookKindNamed(kind) ?? (level ? 'summa' : 'tractatus')]
  const book = { subject: subjectNamed(subject), level: Number(level), quality: Number(quality) }
  const prices = kinds.map((one) => Math.ceil(bookPrice({ ...book, kind: one }).points * count))
  return prices.includes(cost)
    ? undefined
    : `${title} is priced at ${cost} Build Points, and its figures come to ${prices[0]}.`
}

const rowsOf = (book: Found): Row[] =>
  Array.from({ length: Math.min(book.count, 99) }, (_, at) => ({
    line: book.line,
    lines: book.lines,
    doubt: book.doubt ?? costDoubt(book),
    about: book.about ?? (costDoubt(book) ? ['level', 'quality'] : undefined),
    cells: [
      book.count > 1 && book.title ? `${book.title} ${at + 1}` : book.title,
      book.kind,
      book.arts || book.subject,
      book.level,
      book.quality,
      book.author,
      book.language,
      book.copies,
      book.notes,
    ],
  }))

export const bookRows = (lines: PageLine[]): Row[] => {
  const runs = runsOf(asTyped(lines).filter(({ text }) => !isBlank(text))).map((run) => ({
    ...run,
    books: run.first.heading ? [] : booksIn(run),
  }))
  const all = runs.flatMap(({ books }) => books)
  const studied = all.filter(({ arts }) => !arts)
  findAuthors(studied)
  findAuthors(
    all.filter(({ arts }) => arts),
    studied,
  )
  return runs.flatMap(({ first, books }, at): Row[] => {
    if (books.length) return books.flatMap(rowsOf)
    const words = first.text.replace(/:$/, '')
    const [next] = runs[at + 1]?.books ?? []
    const heads = isHeading(first) || (!!next && !first.bullet && isTitle(first.text))
    return heads ? [{ line: first.line, cells: [words] }] : []
  })
}

import { subjectNamed } from '#rules/catalogue/abilities'
import { bookPrice } from '#rules/game/covenant/build-points'
import { type Art, ARTS, parseArt, parseArts } from '#shared/arts'
import type { Remark } from '#shared/contract/imports'
import { listed } from '#shared/words'
import { listOf } from '../lists/index'
import { hasAge } from '../lists/people'
import type { PageLine } from '../markup'
import { NUMBER } from '../tables/cells'
import { readPage } from '../tables/page'
import { columnsFor, type Table } from '../tables/table'
import type { Line } from '../text'
import { type Section, titleCased } from './outline'

/** A write-up's books, vis and covenfolk, as tables. Where it gives a thing twice, one is taken and the other checks it. */

const isTabular = ({ text }: Line): boolean => /^\s*(?:[|^!]|\{\|)|\S\t+\S/.test(text)

/** The tables that are drawn as such. A summary of vis is a count or a yield, by its caption or its place. */
const drawnTables = (name: string, sections: Section[], all: Line[]): Table[] =>
  sections.flatMap((section) => {
    const drawn = section.lines.flatMap(({ line }) => all[line - 1] ?? []).filter(isTabular)
    const [from = 0, to = 0] = [drawn[0]?.line, drawn.at(-1)?.line]
    const lines = all
      .slice(Math.max(0, from - 1), to)
      .map((one) => (isTabular(one) ? one : { ...one, text: '' }))
    const gaps = lines.flatMap(({ text }, at) => (text ? [] : at))
    return [-1, ...gaps].flatMap((gap, at) => {
      const run = lines.slice(gap + 1, gaps[at])
      const caption = `${run[0]?.text} ${section.title}`
      const yearly =
        /sources/i.test(caption) || (section.topic === 'sources' && !/stocks?|stores?/i.test(caption))
      return (run.length > 1 ? readPage(name, run).tables : []).map((table): Table => {
        const dated = table.columns.some(({ meaning }) => meaning === 'year' || meaning === 'season')
        const counted = table.kind === 'stock' || (table.kind === 'ledger' && !dated)
        const kind = counted ? (yearly ? 'sources' : 'stock') : table.kind
        const columns = columnsFor(
          kind,
          table.columns.map(({ heading }) => heading),
        )
        return { ...table, kind, columns, above: [section.title, ...table.above] }
      })
    })
  })

const pawnsBy = (tables: Table[]): Map<Art, number> => {
  const sums = new Map<Art, number>()
  for (const { columns, rows } of tables)
    for (const { cells } of rows) {
      const words = cells
        .filter((_, at) => ['art', 'pawns', 'end'].includes(columns[at]?.meaning ?? ''))
        .join(' ')
      const art = parseArt(words.replace(/[\d\s]/g, ''))
      if (art) sums.set(art, (sums.get(art) ?? 0) + Number(/\d+/.exec(words)?.[0] ?? 0))
    }
  return sums
}

const compared = (taken: Table[], other: Table[], what: string): Remark[] => {
  const [ours, theirs] = [pawnsBy(taken), pawnsBy(other)]
  const differing = ARTS.filter((art) => (ours.get(art) ?? 0) !== (theirs.get(art) ?? 0))
  const figures = differing.map((art) => `${art} ${ours.get(art) ?? 0} (and not ${theirs.get(art) ?? 0})`)
  return other[0] && taken.length && differing.length
    ? [
        {
          line: other[0].line,
          text: `The ${what} are given twice, and differ. These are taken: ${listed(figures)}.`,
        },
      ]
    : []
}

const PRICED =
  /^\|? ?(Library|Lab(?:oratory)? Texts)( (?:&|and) Lab(?:oratory)? Texts)?[ |:[]+(\d{1,4})\b(?: ?(?:points|BP|build points))?[\] |]*$/i

/** A summary's Build Points are a check that no book is missing. */
const priceDoubts = (lines: PageLine[], library?: Table): Remark[] => {
  const sums = { books: 0, texts: 0 }
  let tablets = false
  for (const { cells } of library?.rows ?? []) {
    const [heading = '', , subject = '', level, quality] = cells
    if (cells.length === 1) tablets = /tablets/i.test(heading) || (tablets && !/texts/i.test(heading))
    const kind = parseArts(subject) ? (tablets ? 'tablet' : 'labText') : level ? 'summa' : 'tractatus'
    const { points } = bookPrice({
      kind,
      subject: subjectNamed(subject),
      level: Number(level ?? 0),
      quality: Number(quality ?? 0),
    })
    sums[kind === 'labText' ? 'texts' : 'books'] += points
  }
  const priced = lines.flatMap(({ line, text }) =>
    [PRICED.exec(text) ?? []]
      .filter(([all]) => all)
      .map(([, what = '', both, points]) => ({ line, what, both, points: Number(points) })),
  )
  return priced.flatMap(({ line, what, both, points }) => {
    const ours = Math.ceil(
      both || (priced.length < 2 && /^library/i.test(what))
        ? sums.books + sums.texts
        : /^library/i.test(what)
          ? sums.books
          : sums.texts,
    )
    return Math.abs(ours - points) > 1
      ? {
          line,
          text: `${what}${both ?? ''}: ${points} Build Points are printed, and what was read comes to ${ours}.`,
        }
      : []
  })
}

/** An effect's own figures are in its first lines. Whatever its box has interrupted may follow. */
const EFFECT_LINES = 3
const GIVES_AGE = /\b(?:aged?|born|b\.|years|yrs)(?!\p{L})/iu
const MENTIONS_PAWNS = new RegExp(`\\b${NUMBER} (?:pawns|rooks?)\\b`, 'i')

export const resourcesIn = (
  name: string,
  sections: Section[],
  all: Line[],
): { tables: Table[]; visDoubts: Remark[]; bookDoubts: Remark[] } => {
  const drawn = drawnTables(name, sections, all).filter(({ rows }) => rows.length)
  const linesOf = (wanted: (section: Section) => boolean): PageLine[] =>
    sections
      .filter(wanted)
      .flatMap(({ heading, title, lines, effect }) =>
        effect
          ? lines.slice(EFFECT_LINES)
          : [...(heading ? [{ ...heading, heading: true, text: titleCased(title) }] : []), ...lines],
      )
      .filter(({ line }) => !isTabular(all[line - 1] as Line))
  const shelved = new Set(linesOf(({ topic }) => topic === 'library').map(({ line }) => line))
  // Outside the library, Arts and a level are those of some spell or device.
  const library = listOf(
    'library',
    linesOf(() => true),
    ({ line, cells: [, kind, , , quality] }) => shelved.has(line) || !!(kind && quality),
  )
  const visLines = linesOf(({ topic }) => topic === 'sources' || topic === 'stocks' || topic === 'money')
  const [sources, stock] = [listOf('sources', visLines), listOf('stock', visLines)]
  const roster = listOf(
    'roster',
    linesOf(({ topic }) => topic === 'people').filter(
      ({ text, bullet, heading }) => heading || bullet || text.length < (GIVES_AGE.test(text) ? 200 : 60),
    ),
    hasAge,
  )
  const ofKind = (kind: Table['kind']): Table[] => drawn.filter((table) => table.kind === kind)
  // A list of sources has their names and seasons, and a table of stocks has its total.
  const named = ofKind('sources').some(({ columns }) => columns.some(({ meaning }) => meaning === 'name'))
  const [yields, yieldCheck] =
    sources.length && !named ? [sources, ofKind('sources')] : [ofKind('sources'), sources]
  const [counts, countCheck] = ofKind('stock').length ? [ofKind('stock'), stock] : [stock, []]
  const counted = new Set(
    [...sources, ...stock].flatMap(({ rows }) =>
      rows.filter(({ cells }) => cells.length > 2).map(({ line }) => line),
    ),
  )
  const uncounted = sections
    .filter(
      ({ topic, title, lines }) =>
        topic === 'stocks' &&
        !/^vis\b/i.test(title) &&
        !ofKind('stock').length &&
        !lines.some(({ line }) => counted.has(line)),
    )
    .flatMap(({ title, lines }) =>
      lines
        .filter(({ text }) => MENTIONS_PAWNS.test(text))
        .slice(0, 1)
        .map(({ line }) => ({
          line,
          text: `The pawns of “${title}” are not counted, since no one Art or owner is given.`,
        })),
    )
  return {
    tables: [
      ...drawn.filter(({ kind }) => kind !== 'sources' && kind !== 'stock'),
      ...roster,
      ...library,
      ...yields,
      ...counts,
    ],
    visDoubts: [
      ...compared(yields, yieldCheck, 'vis sources'),
      ...compared(counts, countCheck, 'vis stocks'),
      ...uncounted,
    ],
    bookDoubts: ofKind('library').length
      ? []
      : priceDoubts(
          sections.flatMap(({ lines }) => lines),
          library[0],
        ),
  }
}

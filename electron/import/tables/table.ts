import { parseArt, parseArts } from '#shared/arts'
import type { Meaning, TableKind } from '#shared/contract/imports'
import { parseSeason } from '#shared/season'
import { authorSide, bookKindNamed, STATS } from './books'
import { isBlank, isSubject, quoted } from './cells'
import { kindOf, meaningsOf } from './columns'
import type { Row } from './grids'

/** Every table and list is brought to this one shape, which the GM can correct before it is read. */
export interface Table {
  line: number
  /** The sheet of a workbook that has several. */
  file?: string
  /** That sheet's name. */
  tab?: string
  kind: TableKind
  /** It was a list of lines, so an empty cell never means “as above”. */
  list?: boolean
  /** The place of its first column, where it stands beside another table. */
  offset?: number
  hiddenColumns?: number[]
  /** What is unsure about its columns. */
  doubts?: string[]
  /** The headings and remarks above it, the nearest last. */
  above: string[]
  columns: { heading: string; meaning: Meaning }[]
  rows: Row[]
}

export const columnsFor = (kind: TableKind, headings: string[]): Table['columns'] =>
  meaningsOf(kind, headings).map((meaning, at) => ({
    heading: headings[at] ?? '',
    meaning: meaning ?? 'notes',
  }))

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean)

/** Arts and their pawns side by side, in any number of columns: the 5 × 3 grid of a character sheet. */
export const stockGrid = (rows: Row[], above: string[]): { table: Table; rest: Row[] } | undefined => {
  const pairsIn = ({ line, cells }: Row): Row[] => {
    const pairs = cells.flatMap((cell, at) =>
      parseArt(cell) ? [{ line, cells: [cell, cells[at + 1] ?? ''] }] : [],
    )
    const isCount = ([, pawns = '']: string[]): boolean => isBlank(pawns) || /^\d/.test(pawns)
    const whole = pairs.flatMap(filled).length === cells.filter(Boolean).length
    return whole && pairs.every((pair) => isCount(pair.cells)) ? pairs : []
  }
  const pairs = rows.flatMap(pairsIn)
  const rest = rows.filter((row) => !pairsIn(row).length)
  if (
    pairs.length < 2 ||
    !pairs.some(({ cells }) => cells[1]) ||
    rest.filter((row) => filled(row).length > 2).length > 1
  )
    return undefined
  return {
    table: {
      line: pairs[0]?.line ?? 1,
      kind: 'stock',
      above,
      columns: columnsFor('stock', ['Art', 'Pawns']),
      rows: pairs,
    },
    rest,
  }
}

const LOOKS: [heading: string, test: (cell: string) => boolean][] = [
  ['Season', (cell) => parseSeason(cell, 'spring') !== undefined],
  ['Type', (cell) => bookKindNamed(cell) !== undefined],
  ['Art', (cell) => isSubject(cell) || parseArts(cell) !== undefined],
  ['Stats', (cell) => STATS.test(cell) && cell.length < 12],
  ['Born', (cell) => /^1\d{3}$/.test(cell)],
  ['#', (cell) => /^[+−-]?\d+$/.test(cell)],
]

/** Cells copied without their headings are told by what is in them. */
export const headless = (rows: Row[], above: string[]): Table | undefined => {
  const full = rows.filter((row) => filled(row).length > 1).slice(0, 50)
  const width = Math.max(0, ...full.map(({ cells }) => cells.length))
  // Prose has commas too, but not as many in every line.
  if (
    full.filter(({ cells }) => cells.length >= width - 2 && cells.every((cell) => cell.length < 200)).length <
    full.length * 0.7
  )
    return undefined
  const looks = Array.from({ length: width }, (_, at) => {
    const values = full.map(({ cells }) => cells[at] ?? '').filter((cell) => !isBlank(cell))
    return (
      LOOKS.find(([, test]) => values.filter(test).length > values.length * 0.7)?.[0] ??
      (values.length ? 'words' : '')
    )
  })
  const count = (look: string): number => looks.filter((one) => one === look).length
  const named = (kind: TableKind, words: string[], numbers: string[]): Table => ({
    line: full[0]?.line ?? 1,
    kind,
    above,
    columns: columnsFor(
      kind,
      looks.map((look) => (look === 'words' ? words.shift() : look === '#' ? numbers.shift() : look) ?? ''),
    ),
    rows,
  })
  if (count('Season') && count('Art') && count('#'))
    return looks[0] === 'words' && count('words') > 1
      ? named('log', ['Character', 'Activity'], ['XP'])
      : named('ledger', [], count('#') > 1 ? ['In', 'Out'] : ['Pawns'])
  if (count('Art') && (count('Type') || count('Stats') || count('#') === 2)) {
    const pairs = full.map(({ cells }) => cells.filter((_, at) => looks[at] === 'words'))
    const { side, signs } = authorSide(() => pairs)
    const [paired, sure] = [count('words') > 1, signs * 4 >= pairs.length]
    const words = paired && sure && !side ? ['Author', 'Title'] : ['Title', 'Author']
    const [title = '', author = ''] = pairs.find((pair) => pair[0] && pair[1]) ?? []
    const doubt = `The columns have no headings. ${quoted(title)} is taken for a title, and ${quoted(author)} for its author.`
    return {
      ...named('library', words, count('#') > 1 ? ['Level', 'Quality'] : ['Quality']),
      doubts: paired && !sure ? [doubt] : undefined,
    }
  }
  const hasHeadings = meaningsOf('roster', full[0]?.cells ?? []).includes('born')
  return looks[0] === 'words' && count('Born') === 1 && !hasHeadings
    ? named('roster', ['Name', 'Role'], [])
    : undefined
}

/** The tables in a grid, each from its row of headings to the next, and the rows before the first. */
export const tablesIn = (rows: Row[], above: string[]): { tables: Table[]; before: Row[] } => {
  const tables: Table[] = []
  const before: Row[] = []
  for (const row of rows.filter((one) => filled(one).length)) {
    const last = tables.at(-1)
    const earlier = last?.rows ?? before
    const title = earlier
      .slice(-3)
      .filter((one, at, near) => near.slice(at).every((next) => !last || filled(next).length === 1))
    const titles = [...(last ? [] : above), ...title.map((one) => filled(one).join(' '))]
    const found = filled(row).length > 1 ? kindOf(row.cells, titles.at(-1) ?? '') : undefined
    // Within a table, "Notes, Summa, Vim" is a book and not a new row of headings.
    if (
      found &&
      (!last || (found.known >= filled(row).length * 0.75 && !row.cells.some((cell) => /\d/.test(cell))))
    )
      tables.push({
        line: row.line,
        kind: found.kind,
        above: titles,
        columns: columnsFor(found.kind, row.cells),
        rows: [],
      })
    else earlier.push(row)
  }
  return { tables, before }
}

/** Where tables begin that stand side by side under this row: after an empty column, or where its headings repeat. */
const cutsIn = ({ cells }: Row): number[] => {
  const first = cells.find(Boolean)
  const starts = cells.flatMap((cell, at) => (cell && (!cells[at - 1] || cell === first) ? at : []))
  const opens = (from = 0, to?: number): boolean => !!kindOf(cells.slice(from, to), '')
  const cuts = [0]
  for (const [at, start] of starts.entries())
    if (at && opens(cuts.at(-1), start) && opens(start, starts[at + 1])) cuts.push(start)
  return cuts
}

/** The rows of a grid as one or more bands of columns, so that tables side by side are read apart. */
export const bandsOf = (rows: Row[]): { offset: number; rows: Row[] }[] => {
  const isHeadings = (row: Row): boolean =>
    filled(row).length > 1 && !row.cells.some((cell) => /\d/.test(cell))
  const [heading, ...later] = rows.filter((row) => isHeadings(row) && kindOf(row.cells, ''))
  const split = [heading, ...later.slice(0, 20)].find((row) => row && cutsIn(row).length > 1)
  const empty = (at: number): boolean => rows.every(({ cells }) => !cells[at])
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)
  const headed = (from: number, to?: number): boolean =>
    rows.slice(0, 50).some(({ cells }) => kindOf(cells.slice(from, to), ''))
  // Tables that begin on different rows are told by the empty column between them.
  const gaps = [...Array(width).keys()].filter((at) => at && empty(at - 1) && !empty(at))
  const cuts = split
    ? cutsIn(split)
    : [0, ...gaps.filter((at, next) => headed(0, at) && headed(at, gaps[next + 1]))]
  if (cuts.length < 2) return [{ offset: 0, rows }]
  const spans = (row: Row): boolean =>
    row !== split && cutsIn(row).length < 2 && cuts.some((at) => at && row.cells[at] && row.cells[at - 1])
  const end = later.find((row) => split && row.line > split.line && spans(row))?.line ?? Infinity
  const from = split && split !== heading ? (rows[rows.indexOf(split) - 1] as Row) : undefined
  const start = from ? from.line + Number(filled(from).length > cuts.length) : 0
  const within = ({ line }: Row): boolean => line >= start && line < end
  return cuts.map((offset, at) => ({
    offset,
    rows: rows
      .flatMap((row) =>
        within(row) ? { ...row, cells: row.cells.slice(offset, cuts[at + 1]) } : at ? [] : row,
      )
      .filter((row) => filled(row).length),
  }))
}

import { parseArt, parseArts } from '#shared/arts'
import type { Correction, Meaning, TableKind } from '#shared/contract/imports'
import { parseSeason } from '#shared/season'
import { bookKindNamed, STATS } from './books'
import { isBlank, isSubject } from './cells'
import { kindOf, meaningsOf } from './columns'
import type { Row } from './grids'

/** Every table and list is brought to this one shape, which the GM can correct before it is read. */
export interface Table {
  line: number
  /** The sheet of a workbook that has several. */
  file?: string
  kind: TableKind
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
  if (count('Art') && (count('Type') || count('Stats') || count('#') === 2))
    return named('library', ['Title', 'Author'], count('#') > 1 ? ['Level', 'Quality'] : ['Quality'])
  return looks[0] === 'words' && count('Born') === 1 ? named('roster', ['Name', 'Role'], []) : undefined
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

export const corrected = (
  table: Table,
  { table: kind = table.kind, meanings = {}, cells = {} }: Correction,
): Table => {
  const width = table.rows.reduce(
    (most, row) => Math.max(most, row.cells.findLastIndex(Boolean) + 1),
    table.columns.findLastIndex(({ heading }) => heading) + 1,
  )
  const headings = Array.from({ length: width }, (_, at) => table.columns[at]?.heading ?? '')
  const columns = columnsFor(kind, headings)
  return {
    ...table,
    kind,
    columns: columns.map((column, at) => ({ ...column, meaning: meanings[at] ?? column.meaning })),
    rows: table.rows.map((row, down) => ({
      ...row,
      cells: headings.map((_, across) => cells[`${down}:${across}`]?.trim() ?? row.cells[across] ?? ''),
    })),
  }
}

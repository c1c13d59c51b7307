import type { TableKind } from '#shared/contract/imports'
import type { PageLine } from '../markup'
import { isBlank } from '../tables/cells'
import type { Row } from '../tables/grids'
import { columnsFor, filled, type Table } from '../tables/table'
import { BOOK_COLUMNS, bookRows } from './books'
import { SOURCE_COLUMNS, sourceRows, STOCK_COLUMNS, stockRows } from './pawns'
import { hasAge, PEOPLE_COLUMNS, peopleRows } from './people'
import { isPlayed, SEASON_COLUMNS, seasonRows } from './seasons'

/** Plain lists under headings. Each reader cuts lines into the cells that a table of its kind would have. */

interface ListReader {
  kind: TableKind
  headings: string[]
  /** A row of one cell is a heading. */
  rows(lines: PageLine[]): Row[]
  /** Whether a row could hardly be prose. */
  isDistinctive(row: Row): boolean
}

const isEntry = ({ cells }: Row): boolean => cells.length > 2

const READERS: ListReader[] = [
  { kind: 'library', headings: BOOK_COLUMNS, rows: bookRows, isDistinctive: isEntry },
  { kind: 'sources', headings: SOURCE_COLUMNS, rows: sourceRows, isDistinctive: isEntry },
  { kind: 'stock', headings: STOCK_COLUMNS, rows: stockRows, isDistinctive: isEntry },
  { kind: 'log', headings: SEASON_COLUMNS, rows: seasonRows, isDistinctive: isPlayed },
  { kind: 'roster', headings: PEOPLE_COLUMNS, rows: peopleRows, isDistinctive: hasAge },
]

export const linesIn = ({ rows }: Pick<Table, 'rows'>): number[] =>
  rows.flatMap(({ line, lines = [line] }) => lines)

const tableOf = ({ kind, headings }: ListReader, all: Row[], lines: PageLine[]): Table => {
  // A heading after the last entry belongs to whatever follows.
  const rows = kind === 'roster' ? all : all.slice(0, all.findLastIndex(isEntry) + 1)
  const line = rows.find((row) => isEntry(row) && filled(row).length)?.line ?? 1
  const taken = new Set(linesIn({ rows }))
  const above = lines.filter((one) => one.line < line && !taken.has(one.line)).map(({ text }) => text)
  return { line, kind, list: true, above: above.slice(0, 5), columns: columnsFor(kind, headings), rows }
}

/** The lines as a list of one kind, if any of them is an entry that is `wanted`. */
export const listOf = (
  kind: TableKind,
  lines: PageLine[],
  wanted: (row: Row) => boolean = () => true,
): Table[] => {
  const reader = READERS.find((one) => one.kind === kind)
  const all = reader?.rows(lines).filter((row) => !isEntry(row) || wanted(row)) ?? []
  // Of several headings in a row, those that matter are the last two.
  const rows = all.filter((row, at) => isEntry(row) || all.slice(at + 1, at + 3).some(isEntry))
  return reader && rows.length ? [tableOf(reader, rows, [])] : []
}

/** The lists that loose lines make, the longest first, and the lines that are no part of any. */
export const listsIn = (all: PageLine[], least: number): { tables: Table[]; rest: PageLine[] } => {
  const tables: Table[] = []
  let rest = all.filter(({ text }) => !isBlank(text))
  let readers = READERS
  for (;;) {
    const [best] = readers
      .map((reader) => ({ reader, rows: reader.rows(rest) }))
      .map((one) => ({ ...one, count: one.rows.filter(one.reader.isDistinctive).length }))
      .filter(({ reader, count }) => count >= (reader.kind === 'sources' ? 1 : tables.length ? 2 : least))
      .sort((a, b) => b.count - a.count)
    if (!best) return { tables, rest }
    const table = tableOf(best.reader, best.rows, rest)
    // Headings stay in view of the readers that follow.
    const taken = new Set(linesIn({ rows: table.rows.filter(isEntry) }))
    tables.push(table)
    rest = rest.filter(({ line }) => !taken.has(line))
    readers = readers.filter((reader) => reader !== best.reader)
  }
}

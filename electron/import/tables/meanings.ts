import type { Meaning } from '#shared/contract/imports'
import { folded } from '#shared/words'
import { isBlank, quoted } from './cells'
import { meaningOf, NEEDS } from './columns'
import type { Table } from './table'

/** What a column means by what is in it and by its neighbours, where its heading alone would mislead. */

export const INWARD = /^(?:in|\+|gain(?:ed)?|income|received|added|credit|deposit|harvest(?:ed)?)$/i
export const OUTWARD = /^(?:out|[-−]|spent|spend|used?|expense|paid|debit|withdrawal|loss|lost)$/i
const REAL_DATE = /^(?:(?:19|20)\d\d-\d\d?-\d\d?|\d\d?[./-]\d\d?[./-](?:19|20)?\d\d)\b|\b20\d\d$/

/** Meanings that several columns may share. */
const SHARED: Meaning[] = [
  'notes',
  'secret',
  'ignore',
  'subject',
  'stats',
  'abilities',
  'traits',
  'in',
  'out',
]
const PROSE: Meaning[] = ['notes', 'author', 'shelf']

export const inferredMeanings = (table: Table): Pick<Table, 'columns' | 'doubts'> => {
  const { kind, rows, hiddenColumns = [] } = table
  const doubts = kind === 'library' ? [...(table.doubts ?? [])] : []
  const columns = table.columns.map((column, at) => ({
    ...column,
    at,
    values: rows.flatMap(({ cells }) => (cells.filter(Boolean).length > 1 && cells[at]) || []),
  }))
  type Column = (typeof columns)[number]
  const mostly = ({ values }: Column, test: (cell: string) => boolean): boolean =>
    values.filter(test).length > values.filter((cell) => !isBlank(cell)).length * 0.7
  const having = (...meanings: Meaning[]): Column[] =>
    columns.filter(({ meaning }) => meanings.includes(meaning))
  const unknown = (column: Column): boolean =>
    column.meaning === 'notes' && !meaningOf(kind, column.heading, false)
  const isNumber = (cell: string): boolean => /^[+−-]?\d+$/.test(cell)

  for (const column of having('season', 'year'))
    if (having('season', 'year').length > 1 && mostly(column, (cell) => REAL_DATE.test(cell)))
      column.meaning = 'notes'

  if (kind === 'ledger')
    for (const column of having('pawns', 'art', 'notes', 'direction')) {
      const sole = column.meaning === 'notes' || having(column.meaning).length > 1
      if (sole && mostly(column, (cell) => INWARD.test(cell) || OUTWARD.test(cell)))
        column.meaning = 'direction'
    }

  if (kind === 'library') {
    const qty = columns.find(({ heading }) => folded(heading) === 'qty')
    const large = qty && mostly(qty, (cell) => Number(cell) > 3)
    if (qty && large && !having('quality', 'stats').length) {
      qty.meaning = 'quality'
      doubts.push(`The column ${quoted(qty.heading)} is taken for Quality, and not for copies.`)
    }
    const words = columns.find(
      (column) => unknown(column) && mostly(column, (cell) => /\p{L}{3}/u.test(cell)),
    )
    if (words && !having('title').length) {
      words.meaning = 'title'
      doubts.push(`The column ${quoted(words.heading)} is taken for the titles.`)
    }
  }

  for (const column of columns) {
    const needed = NEEDS[kind].some((any) => any[0] === column.meaning)
    if (hiddenColumns.includes(column.at) && !needed && (kind === 'roster' || PROSE.includes(column.meaning)))
      column.meaning = 'secret'
    if (!SHARED.includes(column.meaning) && having(column.meaning)[0] !== column) column.meaning = 'notes'
    const counts = kind === 'stock' || kind === 'ledger'
    if (counts && column.heading && unknown(column) && mostly(column, isNumber))
      doubts.push(
        `The figures under ${quoted(column.heading)} are not counted. Give the column its meaning if they are pawns.`,
      )
  }
  return { columns: columns.map(({ heading, meaning }) => ({ heading, meaning })), doubts }
}

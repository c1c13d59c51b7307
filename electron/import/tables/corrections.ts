import type { Correction } from '#shared/contract/imports'
import { inferredMeanings } from './meanings'
import { columnsFor, type Table } from './table'

/** A table with the meanings of its columns settled, and the GM's hand on it. */
export const corrected = (
  table: Table,
  { table: kind = table.kind, meanings = {}, cells = {} }: Correction,
): Table => {
  const width = table.rows.reduce(
    (most, row) => Math.max(most, row.cells.findLastIndex(Boolean) + 1),
    table.columns.findLastIndex(({ heading }) => heading) + 1,
  )
  const headings = Array.from({ length: width }, (_, at) => table.columns[at]?.heading ?? '')
  const { columns, doubts } = inferredMeanings({ ...table, kind, columns: columnsFor(kind, headings) })
  return {
    ...table,
    kind,
    doubts: Object.keys(meanings).length ? [] : doubts,
    columns: columns.map((column, at) => ({ ...column, meaning: meanings[at] ?? column.meaning })),
    rows: table.rows.map((row, down) => {
      const typed = headings.map((_, across) => cells[`${down}:${across}`]?.trim())
      return {
        ...row,
        ...(typed.some((cell) => cell !== undefined) && {
          fault: undefined,
          doubt: undefined,
          about: undefined,
        }),
        cells: typed.map((cell, across) => cell ?? row.cells[across] ?? ''),
      }
    }),
  }
}

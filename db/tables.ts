import type { RowId } from './rows'
import type { SAGA_TABLES } from './schema'

export type SagaTable = (typeof SAGA_TABLES)[keyof typeof SAGA_TABLES]
export type RowOf<Table extends SagaTable> = Table['$inferSelect']

/** A column of JSON, and the keys that lead to a part of it. */
export type Part<Table extends SagaTable> = [
  column: keyof RowOf<Table> & string,
  ...keys: (string | number)[],
]

/** A saga's rows, wherever they are kept: in its file (`Store`), or in memory (`MemoryTables`). Each read gives copies. */
export interface Tables {
  all<Table extends SagaTable>(table: Table): RowOf<Table>[]
  /** Those of these ids that are there. */
  some<Table extends SagaTable>(table: Table, ids: readonly RowId[]): RowOf<Table>[]
  /** In the order of their ids. */
  where<Table extends SagaTable>(
    table: Table,
    column: keyof RowOf<Table> & string,
    value: RowId,
  ): RowOf<Table>[]
  /** The id and some parts of every row, or of these rows, where whole rows would be slow. A missing part is null. */
  parts<Table extends SagaTable>(
    table: Table,
    parts: readonly Part<Table>[],
    ids?: readonly RowId[],
  ): unknown[][]
  /** The ids of the rows that have this text as a value anywhere in a column of JSON. */
  holding<Table extends SagaTable>(table: Table, column: keyof RowOf<Table> & string, text: string): RowId[]
  /** Runs `work` as one transaction and one step of Undo. Without a label the step is not kept. */
  act<T>(work: () => { label: string | null; value: T }): T
  /** Inserts or replaces whole rows. */
  put<Table extends SagaTable>(table: Table, rows: readonly RowOf<Table>[]): void
  remove(table: SagaTable, ids: readonly RowId[]): void
  /** The ids of the rows of a table that the last action, Undo or Redo wrote, even if it was rolled back. */
  lastWritten(table: SagaTable): RowId[]
  /** The label of the step that Undo or Redo would take. */
  pending(direction: 'undo' | 'redo'): string | null
  /** Undoes or redoes one step, by swapping its rows with the saga's. Returns its label. */
  undoOrRedo(direction: 'undo' | 'redo'): string | null
  draft(id: string): unknown
  /** Drafts stand outside Undo. */
  keepDraft(id: string, draft: unknown): void
  /** Changes when another program commits, and not for our own writes. */
  foreignVersion(): number
  /** What is wrong with what is stored. */
  damage(): string[]
}

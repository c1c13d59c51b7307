import type { Statement } from 'better-sqlite3'
import { getTableColumns, getTableName } from 'drizzle-orm'
import { type RawRow, type RowId, Rows } from './rows'
import type { Connection } from './sqlite'
import type { Part, RowOf, SagaTable } from './tables'

const AMONG = 'WHERE id IN (SELECT value FROM json_each(?))'

/** The reading half of a file's `Tables`. */
export class TableReader {
  protected readonly rows: Rows

  constructor(client: Connection) {
    this.rows = new Rows(client)
  }

  all<Table extends SagaTable>(table: Table): RowOf<Table>[] {
    return this.selected(table, '')
  }

  some<Table extends SagaTable>(table: Table, ids: readonly RowId[]): RowOf<Table>[] {
    const [only = 0] = ids
    return ids.length === 1
      ? this.selected(table, 'WHERE id = ?', only)
      : this.selected(table, AMONG, JSON.stringify(ids))
  }

  where<Table extends SagaTable>(
    table: Table,
    column: keyof RowOf<Table> & string,
    value: RowId,
  ): RowOf<Table>[] {
    return this.selected(table, `WHERE "${column}" = ? ORDER BY id`, value)
  }

  parts<Table extends SagaTable>(
    table: Table,
    parts: readonly Part<Table>[],
    ids?: readonly RowId[],
  ): unknown[][] {
    const step = (key: string | number): string => (typeof key === 'number' ? `[${key}]` : `.${key}`)
    const wanted = parts.map(([column, ...keys]) =>
      keys.length ? `"${column}" -> '$${keys.map(step).join('')}'` : `"${column}"`,
    )
    const rows = this.statement(`SELECT id, ${wanted.join()} FROM ${getTableName(table)} ${ids ? AMONG : ''}`)
      .raw()
      .all(...(ids ? [JSON.stringify(ids)] : [])) as unknown[][]
    return rows.map((cells) =>
      cells.map((cell, place) => (place && cell ? JSON.parse(cell as string) : cell)),
    )
  }

  holding<Table extends SagaTable>(table: Table, column: keyof RowOf<Table> & string, text: string): RowId[] {
    const statement = this.statement(`SELECT id FROM ${getTableName(table)} WHERE instr("${column}", ?)`)
    return statement.pluck().all(JSON.stringify(text)) as RowId[]
  }

  statement(sql: string): Statement {
    return this.rows.statement(sql)
  }

  /** Every season that is played reads rows, which is too often for the query builder. */
  private selected<Table extends SagaTable>(
    table: Table,
    clause: string,
    ...values: RowId[]
  ): RowOf<Table>[] {
    const columns = Object.entries(getTableColumns(table))
    const names = columns.map(([, { name }]) => `"${name}"`)
    const statement = this.statement(`SELECT ${names.join()} FROM ${getTableName(table)} ${clause}`)
    return (statement.raw().all(...values) as unknown[][]).map((cells) => {
      const row: RawRow = {}
      columns.forEach(([key, column], place) => (row[key] = column.mapFromDriverValue(cells[place])))
      return row as RowOf<Table>
    })
  }
}

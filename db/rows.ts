import type { Statement } from 'better-sqlite3'
import { oncePer } from '#shared/once'
import type { Connection } from './sqlite'

export type RowId = string | number
export type RawRow = Record<string, unknown>

/** Names in the Undo history come from the file, so they are quoted like any other outside text. */
const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`

/** Whole rows of any table, as they are stored. Null stands for no row. */
export class Rows {
  private readonly statements = new Map<string, Statement>()
  private readonly readers = new Map<string, Statement>()

  constructor(private readonly client: Connection) {}

  statement(sql: string): Statement {
    return oncePer(this.statements, sql, () => this.client.prepare(sql))
  }

  get(table: string, id: RowId): RawRow | null {
    const reader = oncePer(this.readers, table, () =>
      this.statement(`SELECT * FROM ${quoted(table)} WHERE id = ?`),
    )
    return (reader.get(id) as RawRow | undefined) ?? null
  }

  set(table: string, id: RowId, row: RawRow | null): void {
    if (row) this.writer(table, Object.keys(row)).run(Object.values(row))
    else this.statement(`DELETE FROM ${quoted(table)} WHERE id = ?`).run(id)
  }

  /** Inserts or replaces a row, given the values of these columns. */
  writer(table: string, columns: readonly string[]): Statement {
    return this.statement(
      `INSERT OR REPLACE INTO ${quoted(table)} (${columns.map(quoted).join()}) VALUES (${columns.map(() => '?').join()})`,
    )
  }
}

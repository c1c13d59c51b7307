import type { Statement } from 'better-sqlite3'
import type { Connection } from './sqlite'

export type RowId = string | number
export type RawRow = Record<string, unknown>

/** Names in the Undo history come from the file, so they are quoted like any other outside text. */
const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`

/** Whole rows of any table, as they are stored. Null stands for no row. */
export class Rows {
  private readonly statements = new Map<string, Statement>()

  constructor(private readonly client: Connection) {}

  statement(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.client.prepare(sql)
    this.statements.set(sql, statement)
    return statement
  }

  get(table: string, id: RowId): RawRow | null {
    const row = this.statement(`SELECT * FROM ${quoted(table)} WHERE id = ?`).get(id) as RawRow | undefined
    return row ?? null
  }

  set(table: string, id: RowId, row: RawRow | null): void {
    if (!row) return void this.statement(`DELETE FROM ${quoted(table)} WHERE id = ?`).run(id)
    const columns = Object.keys(row)
    this.statement(
      `INSERT OR REPLACE INTO ${quoted(table)} (${columns.map(quoted).join()}) VALUES (${columns.map(() => '?').join()})`,
    ).run(Object.values(row))
  }
}

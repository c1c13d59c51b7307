import { getTableColumns, getTableName } from 'drizzle-orm'
import { SAGA_TABLES } from './schema'
import { type Connection, sqlite } from './sqlite'

type Rows = { [Name in keyof typeof SAGA_TABLES]: readonly (typeof SAGA_TABLES)[Name]['$inferSelect'][] }

/** A database in memory with the tables of another, and with these rows only. */
export const sagaInMemory = (model: Connection, rows: Rows): Connection => {
  const client = new (sqlite())(':memory:')
  const schema = model.prepare(`SELECT sql FROM sqlite_master WHERE sql NOT NULL AND name NOT LIKE 'sqlite%'`)
  client.transaction(() => {
    for (const sql of schema.pluck().all() as string[]) client.exec(sql)
    for (const [name, table] of Object.entries(SAGA_TABLES)) {
      const columns = Object.entries(getTableColumns(table))
      const names = columns.map(([, column]) => `"${column.name}"`)
      const insert = client.prepare(
        `INSERT INTO ${getTableName(table)} (${names.join()}) VALUES (${names.map(() => '?').join()})`,
      )
      for (const row of rows[name as keyof Rows] as readonly Record<string, unknown>[])
        insert.run(columns.map(([key, column]) => column.mapToDriverValue(row[key])))
    }
  })()
  return client
}

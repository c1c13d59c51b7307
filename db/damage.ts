import { getTableColumns, getTableName } from 'drizzle-orm'
import { SAGA_TABLES } from './schema'
import type { Connection } from './sqlite'
import { isCorruption } from './troubles'

const findings = (client: Connection, sql: string): string[] => {
  try {
    return client
      .prepare<[], string>(sql)
      .pluck()
      .all()
      .filter((finding) => finding !== 'ok')
  } catch (error) {
    if (isCorruption(error)) return ['Part of the file cannot be read.']
    throw error
  }
}

/** Pages that are lost or out of order. It holds for a file of any format. */
export const brokenPages = (client: Connection): string[] => findings(client, 'PRAGMA integrity_check')

/** SQLite checks the shape of its pages, and not the text in them. */
const GARBLED = [
  `SELECT 'The saga was never finished.' WHERE NOT EXISTS (SELECT 1 FROM saga)`,
  ...Object.values(SAGA_TABLES).flatMap((table) => {
    const name = getTableName(table)
    const checks = Object.values(getTableColumns(table))
      .filter(({ dataType }) => dataType === 'json')
      .map((column) => `json_valid("${column.name}")`)
    return checks.length
      ? `SELECT 'Row ' || id || ' of ${name} is garbled.' FROM ${name} WHERE NOT (${checks.join(' AND ')})`
      : []
  }),
].join(' UNION ALL ')

/** Rows that cannot be read, in a file of the present format. */
export const garbledRows = (client: Connection): string[] => findings(client, `${GARBLED} LIMIT 100`)

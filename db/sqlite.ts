import type BetterSqlite3 from 'better-sqlite3'
import { createRequire } from 'node:module'
import { Refusal } from '#shared/refusal'

export type Connection = BetterSqlite3.Database

/** The only place that loads SQLite. Version 13 needs N-API 10, and on Node 20 it crashes rather than throws. */
export const sqlite = (): typeof BetterSqlite3 => {
  const load = createRequire(import.meta.url)
  if (Number(process.versions.napi) >= 10) return load('better-sqlite3')
  try {
    const Database = load('better-sqlite3-node20')
    // Its binary is loaded on first use, and may have been compiled for another Node.
    new Database(':memory:').close()
    return Database
  } catch (cause) {
    throw new Refusal(
      'SQLite for Node 20 was not built. Install Python, make and a C++ compiler and install again, or use Node 22 or later.',
      { cause },
    )
  }
}

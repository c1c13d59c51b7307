import type BetterSqlite3 from 'better-sqlite3'
import { drizzle } from 'drizzle-orm/better-sqlite3'
import { migrate } from 'drizzle-orm/better-sqlite3/migrator'
import { closeSync, existsSync, openSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Refusal } from '#shared/refusal'

export type Connection = BetterSqlite3.Database

/** "Saga", in the file's header. */
const APPLICATION_ID = 0x53616761
export const FORMAT_VERSION = 1

/** The only place that loads SQLite. Version 13 needs N-API 10, and on Node 20 it crashes rather than throws. */
const sqlite = (): typeof BetterSqlite3 => {
  const load = createRequire(import.meta.url)
  if (Number(process.versions.napi) >= 10) return load('better-sqlite3')
  try {
    return load('better-sqlite3-node20')
  } catch (cause) {
    throw new Refusal(
      'SQLite for Node 20 was not built. Install Python, make and a C++ compiler and install again, or use Node 22 or later.',
      { cause },
    )
  }
}

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : ''

const upgrade = (client: Connection, migrationsFolder: string): void => {
  // Drizzle migrates inside a transaction, where this pragma would be ignored.
  client.pragma('foreign_keys = OFF')
  migrate(drizzle({ client }), { migrationsFolder })
  client.pragma('foreign_keys = ON')
  client.pragma(`application_id = ${APPLICATION_ID}`)
  client.pragma(`user_version = ${FORMAT_VERSION}`)
}

/** Makes a new file and fills it. It never overwrites, and leaves nothing behind if filling fails. */
export const createFile = <T>(path: string, migrations: string, fill: (client: Connection) => T): T => {
  const Database = sqlite()
  try {
    closeSync(openSync(path, 'wx'))
  } catch (cause) {
    const why = { EEXIST: 'it already exists. Choose another name', ENOENT: 'its folder does not exist' }[
      errorCode(cause)
    ]
    throw new Refusal(`Cannot make ${path}: ${why ?? 'its folder cannot be written to'}.`, { cause })
  }
  const client = new Database(path)
  try {
    upgrade(client, migrations)
    return fill(client)
  } catch (error) {
    client.close()
    rmSync(path)
    throw error
  }
}

/** Opens a saga. The header is read before any write, so a foreign or newer file stays untouched. */
export const openFile = (path: string, migrations: string): Connection => {
  if (!existsSync(path)) throw new Refusal(`There is no file ${path}.`)
  let client: Connection | undefined
  try {
    client = new (sqlite())(path, { fileMustExist: true })
    if (client.pragma('application_id', { simple: true }) !== APPLICATION_ID)
      throw new Refusal(`${path} is not a saga file.`)
    const version = Number(client.pragma('user_version', { simple: true }))
    if (version > FORMAT_VERSION)
      throw new Refusal(`${path} was saved by a newer Saga Keeper. Update the app to open it.`)
    if (version < FORMAT_VERSION) upgrade(client, migrations)
    return client
  } catch (cause) {
    client?.close()
    if (/^SQLITE_(NOTADB|CANTOPEN|IOERR)/.test(errorCode(cause)))
      throw new Refusal(`${path} is not a saga file.`, { cause })
    throw cause
  }
}

const TROUBLES: [code: string, advice: string][] = [
  ['SQLITE_READONLY_DBMOVED', 'Another program has replaced the saga’s file. Open it again.'],
  ['SQLITE_READONLY', 'The saga’s file or folder is read-only. Nothing was changed.'],
  ['SQLITE_FULL', 'The disk is full. Nothing was changed. Make room and try again.'],
  ['SQLITE_BUSY', 'Another program is writing to the saga. Nothing was changed. Try again.'],
  ['SQLITE_CORRUPT', 'The saga’s file is damaged. Nothing was changed. Open a copy of it.'],
]

/** What a failure of the file means to the GM, if it is one. */
export const troubleWith = (error: unknown): string | undefined =>
  TROUBLES.find(([code]) => errorCode(error).startsWith(code))?.[1]

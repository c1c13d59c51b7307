import { drizzle } from 'drizzle-orm/better-sqlite3'
import { migrate } from 'drizzle-orm/better-sqlite3/migrator'
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Connection } from './sqlite'
import { BadFile, DamagedFile } from './troubles'

/** "Saga", in the file's header. */
const APPLICATION_ID = 0x53616761
const HEADER = { size: 100, magic: 'SQLite format 3\0', versionAt: 60, idAt: 68 }

/** The format that this app writes: the number of its migrations. */
export const formatOf = (migrations: string): number =>
  JSON.parse(readFileSync(join(migrations, 'meta/_journal.json'), 'utf8')).entries.length

/** The first bytes of a file, filled up with zeros. */
export const headOf = (path: string, size: number): Buffer => {
  const head = Buffer.alloc(size)
  const file = openSync(path, 'r')
  try {
    readSync(file, head)
    return head
  } finally {
    closeSync(file)
  }
}

/** The format of a file that this app can read. SQLite is not asked, since it may write even as it opens. */
export const readableFormat = (path: string, migrations: string): number => {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new BadFile(`There is no file ${path}.`)
  if (!stats.isFile()) throw new BadFile(`${path} is not a saga file.`)
  const header = headOf(path, HEADER.size)
  if (!header.toString('latin1').startsWith(HEADER.magic))
    throw new DamagedFile(`${path} is not a saga file, or is damaged past knowing.`)
  if (header.readInt32BE(HEADER.idAt) !== APPLICATION_ID) throw new BadFile(`${path} is not a saga file.`)
  const format = header.readInt32BE(HEADER.versionAt)
  if (format > formatOf(migrations))
    throw new BadFile(`${path} was saved by a newer Saga Keeper. Update the app to open it.`)
  return format
}

/** Runs the migrations that the database has not had. */
export const bringUpToDate = (client: Connection, migrationsFolder: string): void => {
  // Drizzle migrates inside a transaction, where this pragma would be ignored.
  client.pragma('foreign_keys = OFF')
  migrate(drizzle({ client }), { migrationsFolder })
  if (client.prepare('PRAGMA foreign_key_check').get()) throw new Error('A migration broke a reference.')
  client.pragma('foreign_keys = ON')
  // Undo holds rows in the shape of the old tables.
  client.exec('DELETE FROM steps')
  client.pragma(`application_id = ${APPLICATION_ID}`)
  client.pragma(`user_version = ${formatOf(migrationsFolder)}`)
}

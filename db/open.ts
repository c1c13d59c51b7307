import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { Refusal } from '#shared/refusal'
import { type Crash, examineCrash, hasCrashed } from './crash-journal'
import { brokenPages, garbledRows } from './damage'
import { bringUpToDate, formatOf, readableFormat } from './format'
import { sagaIdOf } from './identity'
import { type Connection, sqlite } from './sqlite'
import { BadFile, causeOf, DamagedFile, errorCode } from './troubles'
import { isWritable, realPath, writeWhole } from './write-whole'

const using = <T>(client: Connection, work: (client: Connection) => T): T => {
  try {
    return work(client)
  } finally {
    client.close()
  }
}

/** Closes the connection if the work fails. */
const guarded = (client: Connection, work: () => void): Connection => {
  try {
    work()
    return client
  } catch (error) {
    client.close()
    throw error
  }
}

const EXISTS = 'it already exists. Choose another name'

/** Fills a new saga in memory, so that its file appears whole or not at all. It never overwrites. */
export const createFile = (path: string, migrations: string, fill: (client: Connection) => void): void => {
  const refusal = (why: string, cause?: unknown): Refusal =>
    new Refusal(`Cannot make ${path}: ${why}.`, { cause })
  if (existsSync(path)) throw refusal(EXISTS)
  if (!existsSync(dirname(path))) throw refusal('its folder does not exist')
  if (!isWritable(dirname(path))) throw refusal('its folder cannot be written to')
  const bytes = using(new (sqlite())(':memory:'), (client) => {
    bringUpToDate(client, migrations)
    fill(client)
    return client.serialize()
  })
  try {
    writeWhole(path, bytes, { fresh: true })
  } catch (cause) {
    const why = { EEXIST: EXISTS, EACCES: 'its folder cannot be written to' }[errorCode(cause)]
    throw refusal(why ?? causeOf(cause).replace(/^The /, 'the '), cause)
  }
}

export const damaged = (path: string): BadFile =>
  new DamagedFile(`${path} is damaged, and was left as it is.`)

/** SQLite writes its journal beside the file, so the folder counts too. */
export const isReadOnly = (path: string): boolean => !isWritable(path) || !isWritable(dirname(realPath(path)))

const connect = (path: string, readonly: boolean): Connection => {
  const client = new (sqlite())(path, { fileMustExist: true, readonly })
  return guarded(client, () => {
    if (brokenPages(client).length) throw damaged(path)
    // SQLite's own default of 2 MB. The system keeps the file in memory as it is.
    client.pragma('cache_size = -2000')
    // With less, a power cut can take back an action that was called saved. The second is for macOS.
    client.pragma('synchronous = EXTRA')
    client.pragma('fullfsync = ON')
  })
}

const withSoundRows = (client: Connection, path: string): Connection =>
  guarded(client, () => {
    if (garbledRows(client).length) throw damaged(path)
  })

const isOld = (client: Connection, migrations: string): boolean =>
  Number(client.pragma('user_version', { simple: true })) < formatOf(migrations)

/** Converts stored JSON, after the tables of a saga in this format have been brought up to date. */
export type Convert = (client: Connection, format: number) => unknown

/** A saga's bytes as a database in memory, in the present format. */
const inMemory = (bytes: Buffer, path: string, migrations: string, convert?: Convert): Connection => {
  const copy = new (sqlite())(bytes)
  return guarded(copy, () => {
    try {
      if (!isOld(copy, migrations)) return
      const format = Number(copy.pragma('user_version', { simple: true }))
      bringUpToDate(copy, migrations)
      convert?.(copy, format)
    } catch (cause) {
      throw new BadFile(`${path} could not be upgraded, and was left as it is. ${causeOf(cause)}.`, { cause })
    }
  })
}

const bytesOf = (client: Connection): Buffer => using(client, () => client.serialize())

const crashAt = (path: string): (Crash & { sound: Buffer }) | undefined => {
  if (!hasCrashed(path)) return undefined
  const { sound, ...crash } = examineCrash(path)
  if (!sound) throw damaged(path)
  return { ...crash, sound }
}

/** The saga in the present format, with no write to its file or folder. */
const untouched = (path: string, migrations: string, convert?: Convert): Connection => {
  readableFormat(path, migrations)
  const crash = crashAt(path)
  if (crash) return inMemory(crash.sound, path, migrations, convert)
  const file = connect(path, true)
  return isOld(file, migrations) ? inMemory(bytesOf(file), path, migrations, convert) : file
}

export interface Opening {
  /** Also reads every row, which doubles the time of the check. */
  thorough: boolean
  convert?: Convert
  /** Is given the file as it was, and its upgraded copy, before the one replaces the other. */
  beforeUpgrade(old: Buffer, upgraded: Connection): void
  /** Is told of a crash's journal that may not be this file's. If it is left there, SQLite plays it. */
  beforeRollback(journal: 'stale' | 'unsure', found: Buffer): void
}

/**
 * Opens a saga. A foreign, damaged or newer file stays untouched, and an older one is upgraded on a copy.
 * A read-only one is opened in memory, since a preview writes and takes its writes back.
 */
export const openFile = (path: string, migrations: string, opening: Opening): Connection => {
  if (isReadOnly(path)) {
    const client = untouched(path, migrations, opening.convert)
    return withSoundRows(client.memory ? client : inMemory(bytesOf(client), path, migrations), path)
  }
  readableFormat(path, migrations)
  const crash = crashAt(path)
  if (crash && crash.journal !== 'own') opening.beforeRollback(crash.journal, crash.found)
  const client = connect(path, false)
  if (!isOld(client, migrations)) return opening.thorough ? withSoundRows(client, path) : client
  const old = bytesOf(client)
  using(withSoundRows(inMemory(old, path, migrations, opening.convert), path), (copy) => {
    opening.beforeUpgrade(old, copy)
    writeWhole(path, copy.serialize())
  })
  return connect(path, false)
}

/** Checks a saga of any readable format thoroughly and reads from it, without a write. */
export const peek = <T>(
  path: string,
  migrations: string,
  read: (client: Connection) => T,
  convert?: Convert,
): T => using(withSoundRows(untouched(path, migrations, convert), path), read)

/** Checks what can be checked quickly, without a write. */
export const checkFile = (path: string, migrations: string): void => {
  readableFormat(path, migrations)
  if (!crashAt(path)) connect(path, true).close()
}

/** Nothing, if the file is gone, damaged, too old or no saga. */
export const sagaIdAt = (path: string, migrations: string): string | undefined => {
  try {
    readableFormat(path, migrations)
    return using(new (sqlite())(path, { fileMustExist: true, readonly: true }), sagaIdOf)
  } catch (error) {
    if (error instanceof BadFile || errorCode(error)) return undefined
    throw error
  }
}

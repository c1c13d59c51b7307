import { closeSync, openSync, rmSync } from 'node:fs'
import { Refusal } from '#shared/refusal'
import { brokenPages, garbledRows } from './damage'
import { bringUpToDate, formatOf, readableFormat } from './format'
import { type Connection, sqlite } from './sqlite'
import { BadFile, causeOf, errorCode } from './troubles'
import { writeWhole } from './write-whole'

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
    bringUpToDate(client, migrations)
    return fill(client)
  } catch (error) {
    client.close()
    rmSync(path)
    throw error
  }
}

export const damaged = (path: string): BadFile => new BadFile(`${path} is damaged, and was left as it is.`)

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

const connect = (path: string, readonly: boolean): Connection => {
  const client = new (sqlite())(path, { fileMustExist: true, readonly })
  return guarded(client, () => {
    if (brokenPages(client).length) throw damaged(path)
    // SQLite's own default of 2 MB. The system keeps the file in memory as it is.
    client.pragma('cache_size = -2000')
  })
}

const withSoundRows = (client: Connection, path: string): Connection =>
  guarded(client, () => {
    if (garbledRows(client).length) throw damaged(path)
  })

/** A copy in memory, in the present format. The old connection is closed. */
const upgradedCopy = (old: Connection, migrations: string): Connection => {
  const copy = new (sqlite())(old.serialize())
  old.close()
  return guarded(copy, () => {
    try {
      bringUpToDate(copy, migrations)
    } catch (cause) {
      throw new BadFile(`${old.name} could not be upgraded, and was left as it is. ${causeOf(cause)}.`, {
        cause,
      })
    }
  })
}

interface Opening {
  /** Also reads every row, which doubles the time of the check. */
  thorough: boolean
  /** Is given the file as it was, and its upgraded copy, before the one replaces the other. */
  beforeUpgrade(old: Buffer, upgraded: Connection): void
}

/** Opens a saga. A foreign, damaged or newer file stays untouched, and an older one is upgraded on a copy. */
export const openFile = (path: string, migrations: string, opening: Opening): Connection => {
  const isOld = readableFormat(path, migrations) < formatOf(migrations)
  const client = connect(path, false)
  if (!isOld) return opening.thorough ? withSoundRows(client, path) : client
  const old = client.serialize()
  const copy = withSoundRows(upgradedCopy(client, migrations), path)
  try {
    opening.beforeUpgrade(old, copy)
    writeWhole(path, copy.serialize())
  } finally {
    copy.close()
  }
  return connect(path, false)
}

/** Checks a saga of any readable format thoroughly and reads from it, without a write. */
export const peek = <T>(path: string, migrations: string, read: (client: Connection) => T): T => {
  const isOld = readableFormat(path, migrations) < formatOf(migrations)
  const file = connect(path, true)
  const client = withSoundRows(isOld ? upgradedCopy(file, migrations) : file, path)
  try {
    return read(client)
  } finally {
    client.close()
  }
}

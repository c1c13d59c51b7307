import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, chmodSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { brokenPages } from './damage'
import { headOf } from './format'
import { lastSave } from './identity'
import { type Connection, sqlite } from './sqlite'
import { errorCode, isCorruption } from './troubles'
import { realPath } from './write-whole'

/**
 * While SQLite writes, it keeps the old pages in a `-journal` file. After a crash it plays them into whatever
 * file has the saga's name, without asking whether that is still the same file. This module asks.
 * The offsets are those of SQLite's documented file format.
 */
const JOURNAL = { nonceAt: 12, sectorSizeAt: 20 }
const CHANGE_COUNTER_AT = 24

export const journalOf = (path: string): string => `${realPath(path)}-journal`

/** The random number that SQLite gave the journal of the write under way. It becomes that write's mark. */
export const nonceOf = (journal: string): number => headOf(journal, 16).readUInt32BE(JOURNAL.nonceAt)

/** A write's mark until it has that number. Only a file whose write was cut short can hold it. */
export const UNFINISHED = -1

const firstPageIn = (journal: string): number => {
  const at = Math.min(headOf(journal, 24).readUInt32BE(JOURNAL.sectorSizeAt), 65_536)
  return headOf(journal, at + 4).readUInt32BE(at)
}

/** A read-only connection plays no journal, and can tell a crash from a write that is still going on. */
export const hasCrashed = (path: string): boolean => {
  if (!existsSync(journalOf(path))) return false
  const client = new (sqlite())(path, { fileMustExist: true, readonly: true })
  try {
    client.pragma('schema_version')
    return false
  } catch (error) {
    if (errorCode(error) === 'SQLITE_READONLY_ROLLBACK') return true
    throw error
  } finally {
    client.close()
  }
}

/** The file as SQLite would leave it, worked out on a copy. */
const rolledBack = (path: string): Buffer => {
  const folder = mkdtempSync(join(tmpdir(), 'saga-keeper-'))
  const copy = join(folder, 'copy')
  try {
    for (const ending of ['', '-journal']) {
      copyFileSync(realPath(path) + ending, copy + ending)
      chmodSync(copy + ending, 0o600)
    }
    const client = new (sqlite())(copy)
    try {
      client.pragma('schema_version')
    } catch (error) {
      if (!isCorruption(error)) throw error
    } finally {
      client.close()
    }
    return readFileSync(copy)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

interface Version {
  /** The count and last mark of its saves. Format 1 has none. */
  saves?: { count: unknown; mark?: number }
  /** Every write of ours begins on a page of `saves`. */
  beganJournal: boolean
}

const versionOf = (client: Connection, firstPage: number): Version => {
  const value = (sql: string, ...values: number[]): unknown =>
    client
      .prepare(sql)
      .pluck()
      .get(...values)
  if (!value(`SELECT 1 FROM sqlite_schema WHERE name = 'saves'`)) return { beganJournal: false }
  return {
    saves: { count: value('SELECT count(*) FROM saves'), mark: lastSave(client)?.mark },
    beganJournal: Boolean(value(`SELECT 1 FROM dbstat WHERE name = 'saves' AND pageno = ?`, firstPage)),
  }
}

/** Nothing, if the pages are not sound. */
const versionIn = (bytes: Buffer, firstPage: number): Version | undefined => {
  const client = new (sqlite())(bytes)
  try {
    return brokenPages(client).length ? undefined : versionOf(client, firstPage)
  } finally {
    client.close()
  }
}

export interface Crash {
  /** The journal is this file's own, or another version's, or nothing tells which. */
  journal: 'own' | 'stale' | 'unsure'
  /** The file as it lies. */
  found: Buffer
  /** The saga to open: rolled back, unless the journal is stale. Nothing, if it is damaged either way. */
  sound: Buffer | undefined
}

/** Works out what a crash has left, and changes nothing. */
export const examineCrash = (path: string): Crash => {
  const [found, played] = [readFileSync(path), rolledBack(path)]
  const firstPage = firstPageIn(journalOf(path))
  const [now, before] = [versionIn(found, firstPage), versionIn(played, firstPage)]
  if (!now) return { journal: 'own', found, sound: before && played }
  if (!before) return { journal: 'stale', found, sound: found }
  if ([UNFINISHED, nonceOf(journalOf(path))].some((mark) => mark === now.saves?.mark) || found.equals(played))
    return { journal: 'own', found, sound: played }
  const writes = found.readUInt32BE(CHANGE_COUNTER_AT) - played.readUInt32BE(CHANGE_COUNTER_AT)
  const isSameVersion = now.saves?.count === before.saves?.count && now.saves?.mark === before.saves?.mark
  if (!isSameVersion || (writes !== 0 && writes !== 1)) return { journal: 'stale', found, sound: found }
  return { journal: before.beganJournal ? 'own' : 'unsure', found, sound: played }
}

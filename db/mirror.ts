import { existsSync, rmSync } from 'node:fs'
import { isSameSave, lastSave } from './identity'
import { Rows } from './rows'
import { type Connection, sqlite } from './sqlite'
import type { Changes, Store } from './store'
import { isCorruption } from './troubles'
import { writeWhole } from './write-whole'

/** A second file that is kept equal to a saga. */

/** Nothing, if it is missing or damaged. */
export const readMirror = <T>(path: string, read: (mirror: Connection) => T): T | undefined => {
  if (!existsSync(path)) return undefined
  const mirror = new (sqlite())(path, { fileMustExist: true })
  try {
    // The saga itself is on the disk, so no action waits for this copy too.
    mirror.pragma('synchronous = OFF')
    return mirror.pragma('page_count', { simple: true }) ? read(mirror) : undefined
  } catch (error) {
    if (isCorruption(error)) return undefined
    throw error
  } finally {
    mirror.close()
  }
}

export const removeMirror = (path: string): void => {
  for (const file of [`${path}-journal`, path]) rmSync(file, { force: true })
}

const formatIn = (client: Connection): unknown => client.pragma('user_version', { simple: true })

/** Whether the mirror now equals the saga: it did before, or it lacked only these changes. */
const patched = (mirror: Connection, saga: Connection, { since, rows }: Changes): boolean => {
  if (formatIn(mirror) !== formatIn(saga)) return false
  const [from, to] = [new Rows(saga), new Rows(mirror)]
  const patch = mirror.transaction(() => {
    if (isSameSave(lastSave(mirror), since))
      for (const [table, id] of rows) to.set(table, id, from.get(table, id))
    return isSameSave(lastSave(mirror), lastSave(saga))
  })
  return patch.immediate()
}

/** Copies the rows that have changed or, if that is not enough, the whole saga. Says whether anything had. */
export const updateMirror = (path: string, store: Store): boolean => {
  const changes = store.takeChanges()
  if (readMirror(path, (mirror) => store.reading(() => patched(mirror, store.client, changes))))
    return changes.rows.length > 0
  rmSync(`${path}-journal`, { force: true })
  writeWhole(path, store.client.serialize())
  return true
}

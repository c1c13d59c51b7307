import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { hasSave, lastSave } from '#db/identity'
import { readMirror, removeMirror, updateMirror } from '#db/mirror'
import type { Store } from '#db/store'
import { renamePatiently } from '#db/write-whole'
import { formatSeason } from '#shared/season'
import { copiesIn, copyName, seriesName } from './names'
import { type Reach, reachOf } from './reach'
import { atPlaceOf, foldersIn, isLeftBehind, latestOf, type SeriesFolder } from './series'
import { type Shelf, type Whereabouts, whereabouts } from './shelf'

/**
 * In the app's own folder each saga has a mirror, which follows every action. So whatever is done to the file,
 * the version that was last seen here can be compared with it, and made a backup.
 */

/** Not named as a saga, so that nobody plays in it. */
const mirrorIn = (folder: string): string => join(folder, 'latest.mirror')

export const hasMirror = (shelf: Shelf, { file, sagaId }: Whereabouts): boolean =>
  existsSync(mirrorIn(join(shelf.own, seriesName(file, sagaId))))

/** Whether the mirror had fallen behind. */
export const mirror = (shelf: Shelf, saga: Whereabouts, store: Store): boolean =>
  updateMirror(mirrorIn(shelf.seriesIn(shelf.own, saga)), store)

/** A version that its file no longer holds, and the backup that does. */
export interface Displaced {
  isSameSaga: boolean
  reach: Reach
  backup: string
}

/** The mirror itself becomes the backup, which needs no room on the disk. */
const retire = (folder: string, { current, opens }: Reach): string => {
  const savedAt = Math.max(Date.now(), (copiesIn(folder)[0]?.savedAt ?? 0) + 1)
  const backup = join(
    folder,
    copyName({ savedAt, season: formatSeason(current, opens), occasion: 'replaced' }),
  )
  renamePatiently(mirrorIn(folder), backup)
  return backup
}

/**
 * Makes a backup of each mirror that holds work which the opened file lacks. It answers only with that of the
 * file's own path, since a copy elsewhere may well be older.
 */
export const keepDisplaced = (
  shelf: Shelf,
  { file, sagaId }: Whereabouts,
  store: Store,
  migrations: string,
): Displaced | undefined => {
  const all = foldersIn([shelf.own])
  const here = atPlaceOf(file, all)
  let displaced: Displaced | undefined
  for (const folder of all) {
    const [isHere, isSameSaga, path] = [
      here.includes(folder),
      folder.sagaId === sagaId,
      mirrorIn(folder.path),
    ]
    if (!isHere && !(isSameSaga && existsSync(path) && isLeftBehind(folder, migrations))) continue
    const seen = readMirror(path, (client) => ({ save: lastSave(client), reach: reachOf(client) }))
    if (!seen) continue
    if (!isSameSaga || !hasSave(store.client, seen.save)) {
      const backup = retire(folder.path, seen.reach)
      if (isHere) displaced = { isSameSaga, reach: seen.reach, backup }
    } else if (!isHere) removeMirror(path)
  }
  return displaced
}

/** For a file that is lost or damaged: its last state becomes a backup, unless one holds it already. */
export const rescue = (shelf: Shelf, folders: SeriesFolder[]): void => {
  const [newest] = copiesIn(...folders.map(({ path }) => path))
  for (const folder of folders) {
    const latest = latestOf([folder])
    if (latest && latest.changedAt > (newest?.savedAt ?? 0))
      readMirror(mirrorIn(folder.path), (client) =>
        shelf.keep(whereabouts(latest.file, client), client.serialize(), 'working'),
      )
  }
}

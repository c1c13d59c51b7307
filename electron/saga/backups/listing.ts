import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { peek } from '#db/open'
import { causeOf } from '#db/troubles'
import type { Backup, BackupSeries } from '#shared/contract/safety'
import { formatSeason } from '#shared/season'
import { copiesIn, type Copy, isBackup, namesIn, sagaNameIn, seriesOf } from './names'
import { type Latest, latestIn, type Reach, reachOf, shortfall } from './reach'

/** Reading every backup through takes a while, so each sound one is read once. A restore checks again. */
const checked = new Map<string, Reach>()

const inspected = (copy: Copy, latest: Latest | undefined, migrations: string): Backup => {
  try {
    const { size, mtimeMs } = statSync(copy.path)
    const key = `${size} ${mtimeMs} ${copy.path}`
    const reach = checked.get(key) ?? peek(copy.path, migrations, reachOf)
    checked.set(key, reach)
    return { ...copy, fault: null, missing: shortfall({ ...reach, savedAt: copy.savedAt }, latest) }
  } catch (error) {
    return { ...copy, fault: `${causeOf(error).replace(copy.path, 'This copy')}.`, missing: '' }
  }
}

/** The folders that hold the backups of a saga's file. For a backup, its own. */
export const foldersFor = (file: string, shelves: string[]): string[] =>
  isBackup(file) ? [dirname(file)] : shelves.map((shelf) => join(shelf, seriesOf(file)))

/** The folders of backups in a folder, or the folder itself if she has picked one of them. */
export const foldersIn = (folder: string): string[] =>
  [folder, ...namesIn(folder).map((name) => join(folder, name))].filter(
    (path) => sagaNameIn(basename(path)) !== undefined,
  )

export const lastGood = (folders: string[], migrations: string): Copy | undefined =>
  copiesIn(...folders).find((copy) => !inspected(copy, undefined, migrations).fault)

/** Each saga that has backups in these folders, the last played first. */
export const seriesIn = (folders: string[], shelves: string[], migrations: string): BackupSeries[] =>
  [...new Set(folders.map((folder) => basename(folder)))]
    .map((id): BackupSeries => {
      const own = folders.filter((folder) => basename(folder) === id)
      const latest = latestIn(own)
      // A stick's note of where its saga lay is believed only if this computer backs up to that stick.
      const isOurs =
        latest && seriesOf(latest.file) === id && own.some((one) => shelves.includes(dirname(one)))
      return {
        id,
        name: sagaNameIn(id) ?? id,
        folder: dirname(own[0] ?? ''),
        original: isOurs && existsSync(dirname(latest.file)) ? latest.file : null,
        latest: latest
          ? { changedAt: latest.changedAt, season: formatSeason(latest.current, latest.opens) }
          : null,
        backups: copiesIn(...own).map((copy) => inspected(copy, latest, migrations)),
      }
    })
    .filter(({ backups }) => backups.length)
    .sort((a, b) => (b.backups[0]?.savedAt ?? 0) - (a.backups[0]?.savedAt ?? 0))

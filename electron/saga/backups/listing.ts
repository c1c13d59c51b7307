import { existsSync, statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { peek } from '#db/open'
import { causeOf } from '#db/troubles'
import type { Backup, BackupSeries } from '#shared/contract/safety'
import { formatSeason } from '#shared/season'
import { copiesIn, type Copy, placeOf } from './names'
import { type Latest, type Reach, reachOf, shortfall } from './reach'
import { latestOf, type SeriesFolder } from './series'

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

const copiesOf = (folders: SeriesFolder[]): Copy[] => copiesIn(...folders.map(({ path }) => path))

export const lastGood = (folders: SeriesFolder[], migrations: string): Copy | undefined =>
  copiesOf(folders).find((copy) => !inspected(copy, undefined, migrations).fault)

/** The series in each group of folders that has backups, the last played first. */
export const seriesIn = (groups: SeriesFolder[][], shelves: string[], migrations: string): BackupSeries[] =>
  groups
    .flatMap((folders): BackupSeries[] => {
      const [first] = folders
      if (!first) return []
      const latest = latestOf(folders)
      const file = latestOf([first])?.file
      // A stick's note of where its saga lay is believed only if this computer backs up to that stick.
      const isOurs = file && placeOf(file) === first.place && shelves.includes(dirname(first.path))
      const backups = copiesOf(folders).map((copy) => inspected(copy, latest, migrations))
      return [
        {
          id: basename(first.path),
          name: first.name,
          folder: dirname(dirname(backups[0]?.path ?? '')),
          original: isOurs && existsSync(dirname(file)) ? file : null,
          latest: latest
            ? { changedAt: latest.changedAt, season: formatSeason(latest.current, latest.opens) }
            : null,
          backups,
        },
      ]
    })
    .filter(({ backups }) => backups.length)
    .sort((a, b) => (b.backups[0]?.savedAt ?? 0) - (a.backups[0]?.savedAt ?? 0))

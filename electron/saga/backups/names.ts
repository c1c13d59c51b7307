import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { basename, dirname, join, parse } from 'node:path'
import { errorCode } from '#db/troubles'
import { type Backup, type Occasion, OCCASIONS } from '#shared/contract/safety'

/** A backup's name says all that is needed to choose it, since a damaged one cannot be asked. */
export type Copy = Pick<Backup, 'path' | 'savedAt' | 'occasion' | 'season'>

const SERIES = /^(.*) \[([0-9a-f]{8})(?: ([0-9a-f]+))?\]$/
const COPY = /^(\d{4}-\d\d-\d\dT\d\d)\.(\d\d)\.(\d\d\.\d{3}Z) (\w+ \d+) ([a-z-]+)\.saga$/

/** Stands for a file's path. */
export const placeOf = (file: string): string => createHash('sha256').update(file).digest('hex').slice(0, 8)

/** The folder for one file's backups. A stick may go to any system, and the id comes from the file. */
export const seriesName = (file: string, sagaId: string): string => {
  const name = [...parse(file).name.replace(/[\\:*?"<>|\p{Cc}]/gu, ' ')].slice(0, 50).join('')
  return `${name} [${placeOf(file)} ${sagaId.replace(/[^0-9a-f]/g, '0').slice(0, 32)}]`
}

/** What a folder's name says, if it is one of backups. Those of format 1 name no id. */
export const partsOf = (folder: string): { name: string; place: string; sagaId?: string } | undefined => {
  const [, name = '', place, sagaId] = SERIES.exec(basename(folder)) ?? []
  return place ? { name, place, sagaId } : undefined
}

export const stampOf = (time: number): string => new Date(time).toISOString().replaceAll(':', '.')

export const copyName = ({ savedAt, season, occasion }: Omit<Copy, 'path'>): string =>
  `${stampOf(savedAt)} ${season} ${occasion}.saga`

const copyAt = (path: string): Copy | undefined => {
  const [, hour, minute, second, season = '', occasion = ''] = COPY.exec(basename(path)) ?? []
  const savedAt = Date.parse(`${hour}:${minute}:${second}`)
  if (!Object.hasOwn(OCCASIONS, occasion) || Number.isNaN(savedAt)) return undefined
  return { path, savedAt, season, occasion: occasion as Occasion }
}

export const isBackup = (path: string): boolean =>
  copyAt(path) !== undefined && partsOf(dirname(path)) !== undefined

/** Nothing, for a folder that is not there or is closed to us. */
export const namesIn = (folder: string): string[] => {
  try {
    return readdirSync(folder)
  } catch (error) {
    if (errorCode(error)) return []
    throw error
  }
}

/** The newest first. Other files in the folders are not ours, and are never listed or deleted. */
export const copiesIn = (...folders: string[]): Copy[] =>
  folders
    .flatMap((folder) => namesIn(folder).flatMap((name) => copyAt(join(folder, name)) ?? []))
    .sort((a, b) => b.savedAt - a.savedAt)

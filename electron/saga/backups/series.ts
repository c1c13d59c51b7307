import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { sagaIdAt } from '#db/open'
import { realPath } from '#db/write-whole'
import { keepNote, readNote } from '../notes'
import { copiesIn, namesIn, partsOf, placeOf } from './names'
import { type Latest, latestIn } from './reach'

/** Which folders of backups belong to which saga. Each holds what was made of one saga at one path. */

export interface SeriesFolder {
  path: string
  /** The saga file's name, without its ending. */
  name: string
  place: string
  sagaId: string | undefined
}

const Claim = z.object({ sagaId: z.string() })

export const folderAt = (path: string): SeriesFolder | undefined => {
  const parts = partsOf(path)
  return parts && { path, ...parts, sagaId: parts.sagaId ?? readNote(join(path, 'saga.json'), Claim)?.sagaId }
}

/** The folders of backups in these folders, or one of these itself if she has picked such a folder. */
export const foldersIn = (shelves: string[]): SeriesFolder[] =>
  shelves
    .flatMap((shelf) => [shelf, ...namesIn(shelf).map((name) => join(shelf, name))])
    .flatMap((path) => folderAt(path) ?? [])

/** Gives a folder of format 1 to the saga that has come of it. */
export const claim = (folder: SeriesFolder, sagaId: string): void => {
  if (!folder.sagaId) keepNote(join(folder.path, 'saga.json'), { sagaId })
}

/** Format 1 went by the path as it was typed, links and all. */
export const atPlaceOf = (file: string, folders: SeriesFolder[]): SeriesFolder[] => {
  const places = [placeOf(realPath(file)), placeOf(file)]
  return folders.filter(({ place }) => places.includes(place))
}

export const latestOf = (folders: SeriesFolder[]): Latest | undefined =>
  latestIn(folders.map(({ path }) => path))

/** An upgraded saga takes the folders of format 1 that were made at its path, or for a namesake that has gone. */
export const claimOldFolders = (file: string, sagaId: string, all: SeriesFolder[]): void => {
  const here = atPlaceOf(file, all)
  const own = here.filter((folder) => folder.sagaId === sagaId)
  if (!copiesIn(...own.map(({ path }) => path)).some(({ occasion }) => occasion === 'upgrade')) return
  const hasMovedHere = (folder: SeriesFolder): boolean =>
    folder.name === own[0]?.name && !existsSync(latestOf([folder])?.file ?? '')
  for (const folder of all)
    if (!folder.sagaId && (here.includes(folder) || hasMovedHere(folder))) claim(folder, sagaId)
}

/** Whether the saga has left the path at which this folder was made: moved, renamed, or on another computer. */
export const isLeftBehind = (folder: SeriesFolder, migrations: string): boolean => {
  const file = latestOf([folder])?.file
  return file === undefined || sagaIdAt(file, migrations) !== folder.sagaId
}

const lastUsedFirst = (folders: SeriesFolder[]): SeriesFolder[] =>
  folders
    .map((folder) => ({ folder, time: latestOf([folder])?.changedAt ?? 0 }))
    .sort((a, b) => b.time - a.time)
    .map(({ folder }) => folder)

/**
 * The folders of the saga in a file, its present one first. A copy that still lies elsewhere keeps its own.
 * A file that cannot say its id is taken for the saga that was last at its path.
 */
export const foldersFor = (file: string, all: SeriesFolder[], migrations: string): SeriesFolder[] => {
  const here = lastUsedFirst(atPlaceOf(file, all))
  const id = sagaIdAt(file, migrations) ?? here[0]?.sagaId
  const left = all.filter(
    (one) => id && one.sagaId === id && !here.includes(one) && isLeftBehind(one, migrations),
  )
  return [...here.filter(({ sagaId }) => !sagaId || sagaId === id), ...lastUsedFirst(left)]
}

/** The folders, gathered by saga. What a saga left behind goes with its copy that was last played. */
export const bySaga = (folders: SeriesFolder[], migrations: string): SeriesFolder[][] => {
  const sorted = lastUsedFirst(folders)
  const present = sorted.filter((one) => one.sagaId && !isLeftBehind(one, migrations))
  const groups = new Map<string, SeriesFolder[]>()
  for (const folder of new Set([...present, ...sorted])) {
    const heir = present.includes(folder) ? folder : present.find(({ sagaId }) => sagaId === folder.sagaId)
    const key = folder.sagaId ? `${folder.sagaId} ${heir?.place}` : folder.place
    groups.set(key, [...(groups.get(key) ?? []), folder])
  }
  return [...groups.values()]
}

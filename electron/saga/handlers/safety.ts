import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { peek } from '#db/open'
import type { safety } from '#shared/contract/safety'
import { Refusal } from '#shared/refusal'
import { foldersFor, foldersIn, seriesIn } from '../backups/listing'
import { isBackup } from '../backups/names'
import { reachOf } from '../backups/reach'
import { putInPlace } from '../backups/restore'
import type { Handlers } from './handler'

export const safetyHandlers: Handlers<typeof safety> = {
  'backups.folder': ({ shelf: { chosen, own } }) => ({
    path: chosen ?? own,
    chosen: chosen !== null,
    present: chosen === null || existsSync(chosen),
  }),
  'backups.setFolder': (session, { path }) => {
    session.shelf.choose(path && resolve(path))
    if (session.opened) session.backUp('asked')
    return null
  },
  'backups.make': (session) => {
    if (!session.backUp('asked')) throw new Refusal(session.takeNotices().warnings.join(' '))
    return null
  },
  'backups.list': ({ shelf, surroundings }, { file, folder }) => {
    const folders = file
      ? foldersFor(resolve(file), shelf.folders)
      : (folder ? [resolve(folder)] : shelf.folders).flatMap(foldersIn)
    const found = seriesIn(folders, shelf.folders, surroundings.migrations)
    const hasPlace = file && !isBackup(file) && existsSync(dirname(file))
    return hasPlace ? found.map((series) => ({ ...series, original: resolve(file) })) : found
  },
  'backups.restore': (session, paths) => {
    const [backup, to] = [resolve(paths.backup), resolve(paths.to)]
    if (to === backup || isBackup(to))
      throw new Refusal(`A backup cannot take the place of ${to}. Choose another name.`)
    peek(backup, session.surroundings.migrations, reachOf)
    const setAside = session.replacing(to, () => putInPlace(backup, to))
    return { status: session.open(to), setAside }
  },
}

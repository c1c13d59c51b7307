import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { sagaIdOf } from '#db/identity'
import { peek } from '#db/open'
import { realPath } from '#db/write-whole'
import type { safety } from '#shared/contract/safety'
import { Refusal } from '#shared/refusal'
import { seriesIn } from '../backups/listing'
import { isBackup } from '../backups/names'
import { reachOf } from '../backups/reach'
import { putInPlace } from '../backups/restore'
import { bySaga, claim, folderAt, foldersIn } from '../backups/series'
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
  'backups.list': ({ shelf, surroundings: { migrations } }, { file, folder }) => {
    const groups = file
      ? [shelf.foldersFor(resolve(file), migrations)]
      : bySaga(foldersIn(folder ? [resolve(folder)] : shelf.folders), migrations)
    const found = seriesIn(groups, shelf.folders, migrations)
    const hasPlace = file && !isBackup(file) && existsSync(dirname(file))
    return hasPlace ? found.map((series) => ({ ...series, original: resolve(file) })) : found
  },
  'backups.restore': (session, paths) => {
    const [backup, to] = [resolve(paths.backup), resolve(paths.to)]
    if (realPath(to) === realPath(backup) || isBackup(realPath(to)))
      throw new Refusal(`A backup cannot take the place of ${to}. Choose another name.`)
    peek(backup, session.surroundings.migrations, reachOf)
    const setAside = session.replacing(to, () => putInPlace(backup, to))
    const series = folderAt(dirname(backup))
    const status = session.open(to, { expected: true, sagaId: series?.sagaId })
    if (series) claim(series, sagaIdOf(session.saga.store.client))
    return { status, setAside }
  },
}

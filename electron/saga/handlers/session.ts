import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve, sep } from 'node:path'
import { createFile } from '#db/open'
import { Store } from '#db/store'
import type { Folder, SagaStatus, session } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { parseSeason } from '#shared/season'
import { alphabetical } from '#shared/words'
import type { Founding } from '../founding'
import { switchRules } from '../house-rules/switch'
import { recentFiles } from '../recent'
import type { Saga } from '../saga'
import { SagaFile } from '../saga-file'
import type { Session } from '../session'
import { done, type Handlers } from './handler'
import * as tables from '#db/schema'

/** What a saga is made with is no step of Undo. */
const create = (
  session: Session,
  path: string,
  founding: Founding,
  fill: (saga: Saga) => void,
): SagaStatus => {
  createFile(resolve(path), session.surroundings.migrations, (client) => {
    const saga = new SagaFile(new Store(client), resolve(path))
    saga.act(() => {
      saga.store.put(tables.saga, [{ ...founding, id: 1, current: founding.start, nextId: 1 }])
      return { label: null, value: fill(saga) }
    })
  })
  return session.open(resolve(path), { expected: true })
}

const freshSamplePath = (home: string): string => {
  mkdirSync(home, { recursive: true })
  const named = (copy: number): string => join(home, `Sample${copy > 1 ? ` ${copy}` : ''}.saga`)
  let copy = 1
  while (existsSync(named(copy))) copy++
  return named(copy)
}

const folderAt = (path: string): Folder => {
  const isFolder = (name: string): boolean =>
    statSync(join(path, name), { throwIfNoEntry: false })?.isDirectory() ?? false
  try {
    const items = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'))
    const folders = items.filter(
      (item) => item.isDirectory() || (item.isSymbolicLink() && isFolder(item.name)),
    )
    const sagas = items.filter((item) => !folders.includes(item) && /\.saga$/i.test(item.name))
    return {
      path,
      parent: dirname(path) === path ? null : dirname(path),
      separator: sep,
      folders: folders.map(({ name }) => name).sort(alphabetical),
      sagas: sagas.map(({ name }) => name).sort(alphabetical),
    }
  } catch (cause) {
    throw new Refusal(`The folder ${path} cannot be read.`, { cause })
  }
}

export const sessionHandlers: Handlers<typeof session> = {
  'saga.status': (session) => session.opened && session.status,
  'saga.notices': (session) => session.takeNotices(),
  'saga.create': (session, { path, rules, start: typed, ...founding }) => {
    const start = parseSeason(typed, founding.yearOpens)
    if (start === undefined) throw new Refusal(`"${typed}" is not a season. Type one such as "Spring 1220".`)
    return create(
      session,
      path,
      { ...founding, start },
      (saga) => void switchRules(saga, { on: rules, off: [] }),
    )
  },
  'saga.sample': async (session, { path, sample, ...size }) => {
    const { home } = session.surroundings
    if (sample) {
      const { smallSample } = await import('../sample/small/index')
      const { founding, play } = smallSample(sample)
      return create(session, path ?? freshSamplePath(home), founding, play)
    }
    const { SAMPLE, playSample } = await import('../sample/index')
    return create(session, path ?? freshSamplePath(home), SAMPLE, (saga) => playSample(saga, size))
  },
  'saga.samples': async () => (await import('../sample/small/index')).listOfSamples(),
  'saga.open': (session, { path }) => session.open(resolve(path)),
  'saga.close': (session) => {
    session.close()
    return null
  },
  'saga.undo': ({ saga }) => ({ label: saga.undoOrRedo('undo') }),
  'saga.redo': ({ saga }) => ({ label: saga.undoOrRedo('redo') }),
  'saga.rename': (saga, names) => {
    saga.update(names)
    return done('rename the saga')
  },
  'files.recent': ({ surroundings }) => recentFiles(surroundings.home),
  'files.browse': (_session, { path }) => folderAt(resolve(path ?? homedir())),
}

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Dispatcher } from '#saga/dispatcher'
import { parseSeason } from '#shared/season'

export const migrations = join(import.meta.dirname, '../../db/migrations')

/** The page before it is built, which has the place for a view and no script. */
export const turnPage = join(import.meta.dirname, '../../electron/hosts/turn/index.html')

export const season = (text) => parseSeason(text, 'spring')

/** A session with a temporary folder. `call` answers with the value, or throws the error's message. */
export const newSession = () => {
  const folder = mkdtempSync(join(tmpdir(), 'saga-'))
  const session = new Dispatcher({ migrations, turnPage, home: join(folder, 'home') })
  onTestFinished(() => {
    session.close()
    rmSync(folder, { recursive: true })
  })
  const call = async (method, args = {}) => {
    const result = await session.call(method, args)
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }
  /** Calls as the window does. Answers with `{ review, take }` if it must be reviewed, or else with `{ value }`. */
  const attend = async (method, args = {}, ticks = undefined) => {
    const result = await session.call(method, args, { ticks })
    if (result.ok) return { value: result.value }
    const { kind, message, review, ticks: offered } = result.error
    if (kind !== 'review') throw new Error(message)
    return {
      review,
      again: (more) => call('mend.preview', { change: { method, args }, ...offered, ...more }),
      take: (more = {}) => attend(method, args, { ...offered, ...more }),
    }
  }
  return { attend, session, folder, path: join(folder, 'test.saga'), call }
}

/** An empty saga from Spring 1220, with shorthands for what most tests do to one. */
export const newSaga = async (options = {}) => {
  const opened = newSession()
  const { call, path } = opened
  await call('saga.create', { path, name: 'Test', ...options })
  return {
    ...opened,
    /** Scores are given as `{ Latin: 4 }`. Answers with the id. */
    add: async (name, { scores = {}, ...sheet } = {}, at = undefined) => {
      const listed = Object.entries(scores).map(([name, score]) => ({ name, score }))
      return (await call('people.add', { profile: { name }, sheet: { ...sheet, scores: listed }, at })).id
    },
    shelve: async (book) => `b${(await call('journal.record', { event: { kind: 'book', book } })).id}`,
    fill: (when, activity, more = {}) => call('seasons.fill', { season: season(when), activity, ...more }),
    closeYear: async (draft = {}) =>
      call('yearEnd.commit', { draft: { ...(await call('yearEnd.draft')), seed: 'test', ...draft } }),
    exported: async () => Buffer.from((await call('export.saga')).base64, 'base64').toString(),
  }
}

let sample: Buffer | undefined

/** Opens a copy of the sample saga in a session. Playing it takes seconds, so that is done once. */
export const openSample = async ({ call, path }) => {
  if (!sample) {
    const status = await call('saga.sample', { path })
    sample = readFileSync(path)
    return status
  }
  writeFileSync(path, sample, { flag: 'wx' })
  return call('saga.open', { path })
}

import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { sqlite } from '#db/sqlite'
import { Dispatcher } from '#saga/dispatcher'
import { migrations, newSaga, newSession } from '../support/saga'
import { FORMAT_1, names } from './support'

const warnings = async (call) => (await call('saga.notices')).warnings

/** Plays on in a copy on another computer, and answers with that file. */
const playedElsewhere = async (file, ...people) => {
  const { call, path } = newSession()
  copyFileSync(file, path)
  await call('saga.open', { path })
  for (const name of people) await call('people.add', { profile: { name } })
  await call('saga.close')
  return path
}

const restoreDisplaced = async (call, path) => {
  const [{ backups }] = await call('backups.list', { file: path })
  await call('backups.restore', {
    backup: backups.find(({ occasion }) => occasion === 'replaced').path,
    to: path,
  })
}

describe.each([
  ['overwritten', copyFileSync],
  // Windows replaces no open file.
  ...(process.platform === 'win32' ? [] : [['renamed over', renameSync]]),
])('an open file that is %s', (_how, put) => {
  test('by an older version is noticed, and all that was entered is in a backup', async () => {
    const { add, call, closeYear, exported, path } = await newSaga()
    const older = await playedElsewhere(path)
    for (const name of ['Hamo', 'Odo']) await add(name)
    await call('saga.undo')
    await closeYear()
    await call('yearEnd.keep', { draft: { year: 1221, seed: 'half done' } })
    const hers = await exported()
    put(older, path)
    expect(await names(call)).toEqual([])
    expect((await call('saga.notices')).lasting).toEqual([
      expect.stringMatching(
        /older or a different version \(Spring 1220.*before \(Spring 1221.*under Backups\.$/,
      ),
    ])
    await restoreDisplaced(call, path)
    expect(await exported()).toBe(hers)
    expect(await call('yearEnd.draft')).toMatchObject({ seed: 'half done' })
    expect(await call('saga.undo')).toEqual({ label: 'close 1220' })
    expect(await warnings(call), 'a restore is no surprise').toEqual([])
  })

  test('by a version that parted from hers, with as many writes, is noticed, and play goes on', async () => {
    const { add, call, path } = await newSaga()
    const theirs = await playedElsewhere(path, 'Greta')
    await add('Hamo')
    put(theirs, path)
    await add('Odo')
    expect(await names(call)).toEqual(['Greta', 'Odo'])
    expect(await warnings(call)).toHaveLength(1)
    await restoreDisplaced(call, path)
    expect(await names(call)).toEqual(['Hamo'])
  })

  test('by a later version is reloaded without a word', async () => {
    const { add, call, path } = await newSaga()
    await add('Hamo')
    put(await playedElsewhere(path, 'Greta'), path)
    expect(await names(call)).toEqual(['Greta', 'Hamo'])
    expect(await warnings(call)).toEqual([])
  })

  test('by another saga is noticed, and hers is kept', async () => {
    const { add, call, path } = await newSaga()
    await add('Hamo')
    put(await playedElsewhere((await newSaga({ name: 'Other' })).path), path)
    expect(await warnings(call)).toEqual([expect.stringContaining('Restore another saga')])
    const hers = (await call('backups.list'))
      .flatMap(({ backups }) => backups)
      .find(({ occasion }) => occasion === 'replaced')
    await call('backups.restore', { backup: hers.path, to: path })
    expect(await names(call)).toEqual(['Hamo'])
  })
})

test('a file that went back just before the app closes is noticed then', async () => {
  const { add, call, path, session } = await newSaga()
  const older = await playedElsewhere(path)
  await add('Hamo')
  copyFileSync(older, path)
  session.close()
  expect(await warnings(call)).toHaveLength(1)
  expect((await call('backups.list', { file: path }))[0].backups).toContainEqual(
    expect.objectContaining({ occasion: 'replaced', missing: 'It is 1 entry ahead' }),
  )
})

test('the mirror is patched row by row, and stays equal to the saga in every table', async () => {
  const { add, call, closeYear, folder, path } = await newSaga()
  const shelf = join(folder, 'home/Backups')
  const mirror = join(shelf, readdirSync(shelf)[0], 'latest.mirror')
  const { ino } = statSync(mirror)
  await add('Hamo')
  await closeYear()
  await call('saga.undo')
  await call('export.handout', { what: 'roster', format: 'csv', player: '' })
  await call('yearEnd.keep', { draft: { year: 1220, seed: 'again' } })
  expect(statSync(mirror).ino).toBe(ino)
  await add('Odo')
  const rowsIn = (file) => {
    const client = new (sqlite())(file, { readonly: true })
    const tables = client.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all()
    const rows = tables.map((table) => client.prepare(`SELECT * FROM "${table}" ORDER BY id`).all())
    client.close()
    return rows
  }
  expect(rowsIn(mirror)).toEqual(rowsIn(path))
  truncateSync(mirror, 5000)
  await add('Wat')
  expect(rowsIn(mirror), 'a damaged one is made anew').toEqual(rowsIn(path))
})

test('a script is told once that a closed file went back, and where its work is', async () => {
  const { call, folder, path } = await newSaga()
  await call('saga.close')
  const script = async (method, args, file = path) => {
    const session = new Dispatcher({ migrations, home: join(folder, 'scripts'), scripted: true })
    session.open(file)
    const { value } = await session.call(method, args)
    session.close()
    return { value, warnings: session.takeNotices().warnings }
  }
  const older = await playedElsewhere(path)
  for (const name of ['Hamo', 'Odo']) await script('people.add', { profile: { name } })
  copyFileSync(older, path)
  const { value, warnings } = await script('people.list')
  expect(value).toEqual([])
  expect((await script('people.list', {}, /is kept as (.*)/.exec(warnings[0])[1])).value).toHaveLength(2)
  expect((await script('people.list')).warnings).toEqual([])
})

test('a copy at another path opens as usual, however old, and exports the same bytes', async () => {
  const { add, call, exported, folder, path } = await newSaga()
  await add('Hamo')
  const before = await exported()
  for (const name of ['Copy.saga', 'Another.saga']) copyFileSync(path, join(folder, name))
  await add('Odo')
  await call('saga.open', { path: join(folder, 'Copy.saga') })
  expect(await exported()).toBe(before)
  rmSync(path)
  await call('saga.open', { path: join(folder, 'Another.saga') })
  expect(await warnings(call)).toEqual([])
})

test('a new saga where an old one lay is no news, and has none of its backups', async () => {
  const { add, call, path } = await newSaga()
  await add('Hamo')
  await call('saga.close')
  rmSync(path)
  await call('saga.create', { path, name: 'Test' })
  expect(await warnings(call)).toEqual([])
  expect((await call('backups.list', { file: path }))[0].backups).toHaveLength(1)
})

test('what was entered since the last backup survives damage to the file', async () => {
  const { add, call, path } = await newSaga()
  await add('Hamo')
  truncateSync(path, 5000)
  await expect(add('Odo')).rejects.toThrow('is damaged')
  const [{ backups }] = await call('backups.list', { file: path })
  expect(backups[0].missing).toBe('Nothing')
  await call('backups.restore', { backup: backups[0].path, to: path })
  expect(await names(call)).toEqual(['Hamo'])
})

describe('a crash’s journal', () => {
  /** Leaves at `to` what a kill would: the file and its journal, as they are in the midst of a write. */
  const snapshot = (from, to) => {
    for (const ending of ['', '-journal']) copyFileSync(from + ending, to + ending)
  }
  const crashInOurWrite = ({ saga }, to) => {
    saga.store.client.pragma('cache_size = 1')
    saga.rehearse(() => {
      saga.setProfile('c900', { name: 'Lost', player: '', notes: 'A long life. '.repeat(30_000) })
      snapshot(saga.path, to)
    })
  }
  const crashInOtherWrite = (file, to) => {
    const client = new (sqlite())(file)
    onTestFinished(() => client.close())
    client.exec(
      `PRAGMA cache_size = 1; BEGIN; UPDATE entry_bodies SET input = replace(input, '"kind"', '"KIND"')`,
    )
    snapshot(file, to)
    client.exec('ROLLBACK')
  }

  test('is played into its own file, without a word', async () => {
    const { add, call, exported, folder, session } = await newSaga()
    await add('Hamo')
    const [before, path] = [await exported(), join(folder, 'Crashed.saga')]
    crashInOurWrite(session, path)
    await call('saga.open', { path })
    expect(await exported()).toBe(before)
    expect(await warnings(call)).toEqual([])
  })

  test.each([[['Greta']], [['Greta', 'Odo', 'Wat']]])(
    'is not played into a newer file with %j',
    async (people) => {
      const { add, call, folder, session, path: first } = await newSaga()
      await add('Hamo')
      const [newer, path] = [await playedElsewhere(first, ...people), join(folder, 'Crashed.saga')]
      crashInOurWrite(session, path)
      copyFileSync(newer, path)
      await call('saga.open', { path })
      expect(readFileSync(path).equals(readFileSync(newer))).toBe(true)
      expect(await warnings(call)).toEqual([expect.stringContaining('belongs to another version')])
      expect(existsSync(`${path}-journal`)).toBe(false)
      expect(readdirSync(folder)).toContainEqual(expect.stringMatching(/^Crashed \(set aside .*\)\.journal$/))
    },
  )

  test('of format 1 is played before the upgrade, and the file as found is kept', async () => {
    const { call, folder, path } = newSession()
    const old = join(folder, 'Old.saga')
    copyFileSync(FORMAT_1, old)
    crashInOtherWrite(old, path)
    const found = readFileSync(path)
    await call('saga.open', { path })
    const [, aside] = /as it was found, as (.*)/.exec((await warnings(call))[0])
    expect(readFileSync(aside).equals(found)).toBe(true)
    const crashed = await call('export.saga')
    await call('saga.open', { path: old })
    expect(crashed).toEqual(await call('export.saga'))
  })

  test('of format 1 is not played into the saga as it was upgraded elsewhere', async () => {
    const { call, folder, path } = newSession()
    const old = join(folder, 'Old.saga')
    copyFileSync(FORMAT_1, old)
    crashInOtherWrite(old, path)
    const newer = await playedElsewhere(FORMAT_1, 'Greta')
    copyFileSync(newer, path)
    await call('saga.open', { path })
    expect(readFileSync(path).equals(readFileSync(newer))).toBe(true)
  })
})

test('a commit waits for the disk, folder and all', async () => {
  const { client } = (await newSaga()).session.saga.store
  expect([client.pragma('synchronous'), client.pragma('fullfsync')]).toEqual([
    [{ synchronous: 3 }],
    [{ fullfsync: 1 }],
  ])
})

import { createHash } from 'node:crypto'
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newSaga, newSession } from '../support/saga'
import { FORMAT_1, names } from './support'

const occasions = async (call, file) =>
  (await call('backups.list', { file }))[0].backups.map(({ occasion }) => occasion)

test('backups follow a saga that is moved and renamed, and moved again', async () => {
  const { add, call, closeYear, folder, path } = await newSaga()
  await add('Hamo')
  await closeYear()
  let from = path
  mkdirSync(join(folder, 'Sagas'))
  for (const to of [join(folder, 'Sagas', 'Ash.saga'), join(folder, 'Oak.saga')]) {
    await call('saga.close')
    renameSync(from, to)
    expect(await occasions(call, to), 'even before it is opened').toContain('year-end')
    await call('saga.open', { path: (from = to) })
  }
  expect(await occasions(call, from)).toContain('year-end')
  expect(await call('backups.list')).toMatchObject([{ name: 'Oak', original: realpathSync(from) }])
  expect((await call('saga.notices')).warnings).toEqual([])
})

test('a copy that is played beside the original has backups of its own', async () => {
  const { call, closeYear, folder, path } = await newSaga()
  const copy = join(folder, 'What if.saga')
  copyFileSync(path, copy)
  await call('saga.open', { path: copy })
  await closeYear()
  await call('backups.make')
  expect(await occasions(call, path)).toEqual(['opening'])
  expect((await call('backups.list')).map(({ name }) => name)).toEqual(['What if', 'test'])
})

test('after a recovery on a new computer, the saga is listed once', async () => {
  const old = await newSaga()
  const stick = join(old.folder, 'stick')
  mkdirSync(stick)
  await old.call('backups.setFolder', { path: stick })
  await old.call('saga.close')
  renameSync(old.path, `${old.path} lost`)

  const { call, path } = newSession()
  writeFileSync(path, Buffer.alloc(8192))
  await expect(call('saga.open', { path })).rejects.toThrow('damaged')
  expect((await call('saga.notices')).trouble).toMatchObject({ damaged: true, hasBackup: false })
  const [{ backups }] = await call('backups.list', { folder: stick })
  await call('backups.restore', { backup: backups[0].path, to: path })
  await call('backups.setFolder', { path: stick })
  expect(await call('backups.list')).toHaveLength(1)
  expect(await call('backups.list', { folder: stick })).toHaveLength(1)
})

test.skipIf(process.platform === 'win32')('a restore through a link leaves the link', async () => {
  const { add, call, folder, path } = await newSaga()
  const link = join(folder, 'Link.saga')
  symlinkSync(path, link)
  await call('saga.open', { path: link })
  await add('Hamo')
  const [{ backups }] = await call('backups.list', { file: link })
  await call('backups.restore', { backup: backups[0].path, to: link })
  expect(lstatSync(link).isSymbolicLink()).toBe(true)
  await call('saga.open', { path })
  expect(await names(call)).toEqual([])
})

/** A saga and its folder of backups, as release 0.1.0 left them. */
const fromFormat1 = () => {
  const opened = newSession()
  const { folder, path } = opened
  const series = join(
    folder,
    'home/Backups',
    `test [${createHash('sha256').update(path).digest('hex').slice(0, 8)}]`,
  )
  const backup = join(series, '2020-03-03T21.40.12.250Z Spring 1232 import.saga')
  mkdirSync(series, { recursive: true })
  for (const to of [path, backup]) copyFileSync(FORMAT_1, to)
  writeFileSync(
    join(series, 'latest.json'),
    JSON.stringify({ current: 4928, opens: 'spring', entries: 1, changedAt: 1, file: path }),
  )
  return { ...opened, backup }
}

test('format 1’s backups are found before the upgrade, after it, and after a move', async () => {
  const { backup, call, folder, path } = fromFormat1()
  expect(await occasions(call, path)).toEqual(['import'])
  await call('saga.open', { path })
  await call('saga.close')
  const moved = join(folder, 'Moved.saga')
  renameSync(path, moved)
  expect(await occasions(call, moved)).toEqual(['opening', 'upgrade', 'import'])
  await call('backups.restore', { backup, to: moved })
  expect(await call('backups.list'), 'an old backup is restored as the same saga').toHaveLength(1)
})

test('format 1’s backups are found by a saga that was moved before its upgrade', async () => {
  const { call, folder, path } = fromFormat1()
  mkdirSync(join(folder, 'Sagas'))
  const moved = join(folder, 'Sagas', 'test.saga')
  renameSync(path, moved)
  await call('saga.open', { path: moved })
  expect(await occasions(call, moved)).toContain('import')
})

test('a file that goes back to before its upgrade is noticed', async () => {
  const { call, path } = fromFormat1()
  await call('saga.open', { path })
  await call('people.add', { profile: { name: 'Hamo' } })
  await call('saga.close')
  copyFileSync(FORMAT_1, path)
  await call('saga.open', { path })
  expect((await call('saga.notices')).warnings).toEqual([
    expect.stringContaining('an older or a different version'),
  ])
})

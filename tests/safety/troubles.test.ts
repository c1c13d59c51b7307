import { chmodSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createFile } from '#db/open'
import { sqlite } from '#db/sqlite'
import { migrations, newSaga, newSession } from '../support/saga'
import { blankPages, names } from './support'

const withSql = (path, sql) => {
  const client = new (sqlite())(path)
  client.exec(sql)
  client.close()
}

const garble = (path) => {
  const bytes = readFileSync(path)
  const text = bytes.toString('latin1').replaceAll('{"op":"arrive"', '?????"arrive"?')
  writeFileSync(path, text, 'latin1')
}

test.each([
  ['blanked pages', blankPages, 'is damaged'],
  ['half a file', (path) => truncateSync(path, 20_000), 'is damaged'],
  ['garbled text', garble, 'is damaged'],
  ['an empty file', (path) => truncateSync(path), 'is not a saga file'],
  ['a newer format', (path) => withSql(path, 'PRAGMA user_version = 99'), 'newer Saga Keeper'],
  [
    'another program’s database',
    (path) => withSql(path, 'PRAGMA application_id = 7; PRAGMA journal_mode = WAL'),
    'is not a saga file',
  ],
])('%s: named, left untouched, and the backup is offered', async (_what, spoil, words) => {
  const { add, call, folder, path } = await newSaga()
  await add('Hamo')
  await call('saga.close')
  spoil(path)
  const [bytes, files] = [readFileSync(path), readdirSync(folder)]
  await expect(call('saga.open', { path })).rejects.toThrow(words)
  expect(readFileSync(path).equals(bytes)).toBe(true)
  expect(readdirSync(folder)).toEqual(files)

  expect((await call('saga.notices')).trouble).toMatchObject({ path, hasBackup: true })
  const [{ backups, original }] = await call('backups.list', { file: path })
  const { setAside } = await call('backups.restore', { backup: backups[0].path, to: original })
  expect(await names(call)).toEqual(['Hamo'])
  expect(readFileSync(setAside).equals(bytes)).toBe(true)
})

test('a new saga has no file until it is whole, so a kill leaves nothing in the way', () => {
  const { folder, path } = newSession()
  createFile(path, migrations, () => expect(readdirSync(folder)).toEqual([]))
  expect(readdirSync(folder)).toEqual(['test.saga'])
})

test('a full disk refuses the action whole, and play goes on when there is room', async () => {
  const { add, call, exported, session } = await newSaga()
  await add('Hamo')
  const before = await exported()
  const { client } = session.saga.store
  client.pragma('max_page_count = 1')
  const profile = { name: 'Greta', notes: 'A long life. '.repeat(3000) }
  await expect(call('people.add', { profile })).rejects.toThrow('The disk is full. Nothing was changed.')
  expect(await exported()).toBe(before)
  client.pragma('max_page_count = 100000')
  await call('people.add', { profile })
  expect(await names(call)).toEqual(['Greta', 'Hamo'])
})

test.skipIf(process.platform === 'win32')(
  'in a read-only folder the saga is read, and not changed',
  async () => {
    const { add, call, exported, folder, path } = await newSaga()
    await add('Hamo')
    const before = await exported()
    chmodSync(path, 0o666)
    chmodSync(folder, 0o555)
    // Permissions do not bind root.
    const isRoot = process.geteuid() === 0
    if (isRoot) process.seteuid('nobody')
    try {
      await expect(add('Greta')).rejects.toThrow(/read-only.*Nothing was changed/)
      await expect(call('saga.create', { path: join(folder, 'New.saga'), name: 'New' })).rejects.toThrow(
        'cannot be written',
      )
      expect(await names(call)).toEqual(['Hamo'])
    } finally {
      if (isRoot) process.seteuid(0)
      chmodSync(folder, 0o700)
    }
    expect(await exported()).toBe(before)
  },
)

// Windows lets no program delete an open file.
test.skipIf(process.platform === 'win32')(
  'a file deleted while it is open is closed, with its last state as a backup',
  async () => {
    const { add, call, path } = await newSaga()
    await add('Hamo')
    rmSync(path)
    await expect(add('Odo')).rejects.toThrow('There is no file')
    expect(await call('saga.status')).toBeNull()
    expect((await call('saga.notices')).trouble).toMatchObject({ hasBackup: true })
    const [{ backups }] = await call('backups.list', { file: path })
    expect(await call('backups.restore', { backup: backups[0].path, to: path })).toMatchObject({
      setAside: null,
    })
    expect(await names(call)).toEqual(['Hamo'])
  },
)

test('while another program holds the file, an action is refused and can be tried again', async () => {
  const { add, call, path, session } = await newSaga()
  session.saga.store.client.pragma('busy_timeout = 10')
  const other = new (sqlite())(path)
  other.exec('BEGIN IMMEDIATE')
  await expect(add('Hamo')).rejects.toThrow('Another program is using the saga')
  other.close()
  await add('Hamo')
  expect(await names(call)).toEqual(['Hamo'])
})

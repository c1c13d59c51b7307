import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { formatOf } from '#db/format'
import { migrations, newSaga } from '../support/saga'

const FORMAT = formatOf(migrations)
const formatIn = (path) => readFileSync(path).readInt32BE(60)

/** A closed saga of today's format, and an app that has since gained these migrations. */
const releasesLater = async (...steps: string[]) => {
  const saga = await newSaga()
  await saga.add('Hamo', { scores: { Brawl: 2 } })
  await saga.closeYear()
  const before = await saga.exported()
  await saga.call('saga.close')

  const later = join(saga.folder, 'migrations')
  cpSync(migrations, later, { recursive: true })
  const journal = JSON.parse(readFileSync(join(later, 'meta/_journal.json'), 'utf8'))
  for (const sql of steps) {
    const last = journal.entries.at(-1)
    const entry = { ...last, idx: last.idx + 1, when: last.when + 1, tag: `later_${last.idx}` }
    journal.entries.push(entry)
    writeFileSync(join(later, `${entry.tag}.sql`), sql)
  }
  writeFileSync(join(later, 'meta/_journal.json'), JSON.stringify(journal))
  saga.session.surroundings.migrations = later
  return { ...saga, before, bytes: readFileSync(saga.path) }
}

const FIVE = [
  "ALTER TABLE profiles ADD motto text NOT NULL DEFAULT ''",
  'CREATE TABLE omens (id integer PRIMARY KEY)',
  'CREATE INDEX entries_kind ON entries (kind)',
  "UPDATE profiles SET motto = 'Semper ' || name",
  'DROP TABLE omens',
]

test('a saga from five releases ago opens the same, and the file as it was is a backup', async () => {
  const { before, bytes, call, exported, path, session } = await releasesLater(...FIVE)
  expect(await call('saga.open', { path })).toMatchObject({ undo: null })
  expect(await exported()).toBe(before)
  expect(formatIn(path)).toBe(FORMAT + 5)
  expect(session.saga.store.statement('SELECT motto FROM profiles').pluck().get()).toBe('Semper Hamo')
  const [{ backups }] = await call('backups.list', { file: path })
  expect(readFileSync(backups.find(({ occasion }) => occasion === 'upgrade').path).equals(bytes)).toBe(true)

  await call('saga.close')
  session.surroundings.migrations = migrations
  await expect(call('saga.open', { path })).rejects.toThrow('newer Saga Keeper')
})

test('an old backup is listed and restored without being upgraded itself', async () => {
  const { before, call, exported, folder, path } = await releasesLater(...FIVE)
  const [{ backups }] = await call('backups.list', { file: path })
  expect(backups[0]).toMatchObject({ season: 'Spring 1221', fault: null })
  await call('backups.restore', { backup: backups[0].path, to: join(folder, 'Again.saga') })
  expect(await exported()).toBe(before)
  expect(formatIn(backups[0].path)).toBe(FORMAT)
})

test('an upgrade that fails half way leaves the file as it was', async () => {
  const { bytes, call, folder, path } = await releasesLater('DELETE FROM entries', 'DROP TABLE nonesuch')
  const files = readdirSync(folder)
  await expect(call('saga.open', { path })).rejects.toThrow('could not be upgraded')
  expect(readFileSync(path).equals(bytes)).toBe(true)
  expect(readdirSync(folder)).toEqual(files)
})

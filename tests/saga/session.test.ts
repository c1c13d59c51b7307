import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newSaga, newSession, season } from '../support/saga'

test('Undo and Redo name their action and survive a restart', async () => {
  const { add, call, path } = await newSaga()
  await add('Hamo')
  await add('Greta')
  expect(await call('saga.undo')).toEqual({ label: 'add Greta' })
  await call('saga.close')
  expect(await call('saga.open', { path })).toMatchObject({ undo: 'add Hamo', redo: 'add Greta' })
  await call('saga.redo')
  expect((await call('people.list')).map(({ name }) => name)).toEqual(['Greta', 'Hamo'])
})

test('making a saga is not a step of Undo, and never overwrites', async () => {
  const { call, path } = await newSaga({ rules: ['nova-semitae.die-minimums'] })
  await expect(call('saga.undo')).rejects.toThrow('There is nothing to undo.')
  await expect(call('saga.create', { path, name: 'Again' })).rejects.toThrow('already exists')
  expect((await call('saga.status')).name).toBe('Test')
})

test('a saga that cannot be made leaves no file', async () => {
  const { call, path } = newSession()
  await expect(call('saga.create', { path, name: 'X', rules: ['nonsense'] })).rejects.toThrow('no house rule')
  await expect(call('saga.create', { path, name: 'X', start: 'Thermidor' })).rejects.toThrow('not a season')
  expect(existsSync(path)).toBe(false)
})

test('a foreign file is named as such and left untouched', async () => {
  const { call, folder } = newSession()
  const path = join(folder, 'letter.saga')
  writeFileSync(path, 'Dear sodales, this is no database, however long it may be.')
  await expect(call('saga.open', { path })).rejects.toThrow('is not a saga file')
  expect(readFileSync(path, 'utf8')).toBe('Dear sodales, this is no database, however long it may be.')
})

test('a refused command changes nothing', async () => {
  const { call, exported } = await newSaga()
  const before = await exported()
  const scores = [
    { name: 'Latin', score: 1 },
    { name: 'latin', score: 2 },
  ]
  await expect(call('people.add', { profile: { name: 'Twice' }, sheet: { scores } })).rejects.toThrow('twice')
  await expect(call('people.add', { profile: { name: ' ' } })).rejects.toThrow('Name cannot be empty.')
  await expect(call('people.banish')).rejects.toThrow('no handler')
  expect(await exported()).toBe(before)
})

test('what another program writes shows at the next call', async () => {
  const { add, call, path } = await newSaga()
  await add('Hamo')
  const { revision } = await call('saga.status')
  const other = newSession()
  await other.call('saga.open', { path })
  await other.call('people.add', { profile: { name: 'Greta' } })
  expect((await call('saga.status')).revision).not.toBe(revision)
  await add('Odo')
  expect(await call('people.list')).toHaveLength(3)
})

test('a sheet is shown as of any season', async () => {
  const { add, call, fill, closeYear } = await newSaga()
  const who = await add('Hamo', { scores: { Brawl: 1 } })
  const practice = { kind: 'practice', who, shares: [{ subject: 'Brawl' }] }
  await fill('Summer 1220', practice)
  await closeYear()
  await fill('Autumn 1221', practice)
  const xpAt = async (when) => (await call('people.sheet', { id: who, at: season(when) })).abilities[0].xp
  expect(await Promise.all(['Spring 1220', 'Summer 1220', 'Spring 1221', 'Autumn 1221'].map(xpAt))).toEqual([
    5, 9, 9, 13,
  ])
  const growth = await call('people.growth', { id: who, at: season('Winter 1221') })
  expect(growth.seasons).toEqual(['Spring 1220', 'Winter 1220', 'Winter 1221'].map(season))
})

test('a correction enters the difference, and leaves the past alone', async () => {
  const { add, call, closeYear } = await newSaga()
  const id = await add('Hamo', { scores: { Brawl: 1 } })
  await closeYear()
  const { sheet } = await call('people.draft', { id })
  await call('people.change', { id, sheet: { ...sheet, scores: [{ name: 'Brawl', score: 3 }] } })
  expect((await call('people.sheet', { id })).abilities[0].score).toBe(3)
  expect((await call('people.sheet', { id, at: season('Winter 1220') })).abilities[0].score).toBe(1)
})

test('someone added by mistake can be removed, and someone with a history cannot', async () => {
  const { add, call, fill } = await newSaga()
  const [mistake, hamo] = [await add('Mistake'), await add('Hamo')]
  for (const who of [mistake, hamo])
    await fill('Spring 1220', { kind: 'work', who, shares: [{ subject: 'Hunt' }] })
  await call('people.remove', { id: mistake })
  expect(await call('seasons.close')).toMatchObject({ entries: 1 })
  await expect(call('people.remove', { id: hamo })).rejects.toThrow('part of the saga’s history')
})

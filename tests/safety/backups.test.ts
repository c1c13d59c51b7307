import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { surplus } from '#saga/backups/thinning'
import { newSaga, newSession } from '../support/saga'
import { blankPages } from './support'

const DAY = 86_400_000
afterEach(() => vi.useRealTimers())

const kept = async (options = {}) => {
  const saga = await newSaga(options)
  const backups = async () => (await saga.call('backups.list', { file: saga.path }))[0].backups
  const occasions = async () => (await backups()).map(({ occasion, season }) => `${occasion} ${season}`)
  const stick = join(saga.folder, 'stick')
  mkdirSync(stick)
  return { ...saga, backups, occasions, stick }
}

test('a backup is made on opening, before a year’s end and an import, and on closing', async () => {
  const { add, call, closeYear, occasions, path } = await kept()
  await add('Hamo')
  await closeYear()
  await call('import.commit', {
    sources: [{ name: 'books.csv', text: 'Title,Subject,Level,Quality\nDe Igne,Ignem,10,9' }],
  })
  await call('saga.close')
  const all = ['closing Spring 1221', 'import Spring 1221', 'year-end Spring 1220', 'opening Spring 1220']
  expect(await occasions()).toEqual(all)
  await call('saga.open', { path })
  expect(await occasions(), 'an unchanged saga is not copied again').toEqual(all)
})

test('an evening’s work is backed up as it goes', async () => {
  const { add, occasions } = await kept()
  await add('Hamo')
  vi.setSystemTime(Date.now() + 31 * 60_000)
  await add('Greta')
  await add('Odo')
  expect(await occasions()).toEqual(['working Spring 1220', 'opening Spring 1220'])
})

test('ten years of daily backups thin out to about sixty, with no year lost', () => {
  const now = Date.UTC(2040, 0, 1)
  let copies = []
  for (let savedAt = now - 3650 * DAY; savedAt <= now; savedAt += DAY) {
    copies.unshift({
      savedAt,
      occasion: { 2000: 'upgrade', 40: 'replaced', 41: 'replaced' }[(now - savedAt) / DAY] ?? 'opening',
    })
    const gone = surplus(copies, savedAt)
    copies = copies.filter((copy) => !gone.includes(copy))
  }
  const ages = copies.map(({ savedAt }) => (now - savedAt) / DAY)
  expect(ages.slice(0, 14)).toEqual([...Array(14).keys()])
  expect(ages).toEqual(expect.arrayContaining([40, 41, 2000]))
  expect(ages.length).toBeLessThan(65)
  expect(ages.at(-1)).toBeGreaterThan(3650 - 366)
  for (const [place, age] of ages.slice(1).entries())
    expect(age - ages[place]).toBeLessThanOrEqual(age < 90 ? 7 : age < 730 ? 28 : 364)
})

test('thinning deletes only backups', async () => {
  const { add, call, backups } = await kept()
  const letter = join(dirname((await backups())[0].path), 'My own copy.saga')
  writeFileSync(letter, 'Hers')
  vi.setSystemTime(Date.now() + DAY)
  for (let count = 0; count < 14; count++) {
    await add(`Grog ${count}`)
    await call('backups.make')
  }
  expect(await backups()).toHaveLength(11)
  expect(existsSync(letter)).toBe(true)
})

test('while her folder is unplugged she is told, play goes on, and the copy is made at home', async () => {
  const { add, call, closeYear, occasions, stick } = await kept()
  await expect(call('backups.setFolder', { path: join(stick, 'lost') })).rejects.toThrow('not there')
  await call('backups.setFolder', { path: stick })
  expect(readdirSync(stick)).toEqual([expect.stringMatching(/^test \[/)])
  renameSync(stick, `${stick} in her pocket`)
  await add('Hamo')
  await closeYear()
  expect(await call('saga.status')).toMatchObject({ notices: true })
  expect((await call('saga.notices')).warnings).toEqual([expect.stringMatching(/stick.*app’s own folder/)])
  expect(await call('backups.folder')).toMatchObject({ present: false })
  expect(await occasions()).toContain('year-end Spring 1220')
  expect(existsSync(stick)).toBe(false)
})

test('a restore says what is missing, and sets the present file aside', async () => {
  const { add, backups, call, closeYear, exported, path } = await kept()
  await add('Hamo')
  const before = await exported()
  await closeYear()
  await add('Greta')
  const after = await exported()
  const [backup] = await backups()
  expect(backup.missing).toMatch(/^4 seasons and \d+ entr/)
  const { setAside } = await call('backups.restore', { backup: backup.path, to: path })
  expect(await exported()).toBe(before)
  await call('saga.open', { path: setAside })
  expect(await exported()).toBe(after)
})

test('a damaged backup is named and refused, and the one before it is offered', async () => {
  const { add, backups, call, closeYear, exported, path } = await kept()
  await add('Hamo')
  await closeYear()
  await call('backups.make')
  const present = await exported()
  blankPages((await backups())[0].path)
  const [bad, good] = await backups()
  expect(bad.fault).toContain('This copy is damaged')
  expect(good.fault).toBeNull()
  await expect(call('backups.restore', { backup: bad.path, to: path })).rejects.toThrow('damaged')
  expect(await exported()).toBe(present)
  await call('backups.make')
  expect((await backups())[0]).toMatchObject({ fault: null, missing: 'Nothing' })
})

test('a backup is never played in, or restored onto', async () => {
  const { backups, call } = await kept()
  const [{ path }] = await backups()
  const bytes = readFileSync(path)
  await expect(call('saga.open', { path })).rejects.toThrow('is a backup')
  await expect(call('backups.restore', { backup: path, to: path })).rejects.toThrow('Choose another name')
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('the journal that a crash left goes aside with its own file', async () => {
  const { backups, call, path } = await kept()
  await call('saga.close')
  writeFileSync(`${path}-journal`, 'Half a year’s end')
  const { setAside } = await call('backups.restore', { backup: (await backups())[0].path, to: path })
  expect(readFileSync(`${setAside}-journal`, 'utf8')).toBe('Half a year’s end')
  expect(existsSync(`${path}-journal`)).toBe(false)
})

test('another computer finds the backups on a stick, and is not told where to put them', async () => {
  const { add, call, exported, path, stick } = await kept({ name: '../<b>"Ash"</b>' })
  await call('backups.setFolder', { path: stick })
  await add('Hamo')
  const before = await exported()
  await call('saga.close')
  rmSync(path)
  const other = await newSaga()
  const [series] = await other.call('backups.list', { folder: stick })
  expect(series).toMatchObject({ name: 'test', folder: stick, original: null })
  await other.call('backups.restore', { backup: series.backups[0].path, to: join(other.folder, 'Ash.saga') })
  expect(await other.exported()).toBe(before)
  expect(await newSession().call('backups.list')).toEqual([])
})

import { expect, test } from 'vitest'
import { Activity } from '#shared/activities'
import { STORIES } from '#saga/sample/stories'
import { newSession, season, openSample } from '../../support/saga'

const sample = async (size = undefined) => {
  const { call, path } = newSession()
  const status = await (size ? call('saga.sample', { path, ...size }) : openSample({ call, path }))
  const living = async (at) => (await call('people.list', { at })).filter(({ alive }) => alive)
  return { call, status, living }
}

test('the sample is twelve full years of a living covenant', async () => {
  const { call, status, living } = await sample()
  expect(status).toMatchObject({ current: season('Spring 1232'), undo: null })
  for (let year = 1220; year < 1232; year++) {
    expect((await living(season(`Winter ${year}`))).length).toBeGreaterThanOrEqual(20)
    expect((await call('yearEnd.report', { year })).stories.length).toBeGreaterThan(0)
    const grid = await call('seasons.grid', { year })
    expect(grid.clashes).toBe(0)
  }
  const people = await call('people.list')
  expect(new Set(people.filter(({ kind }) => kind === 'magus').map(({ title }) => title)).size).toBe(5)
  expect(new Set(people.map(({ kind }) => kind)).size).toBe(7)
  expect(people.some(({ alive }) => !alive)).toBe(true)
  expect((await call('library.list')).length).toBeGreaterThanOrEqual(40)
  expect((await call('vis.view')).ledger.filter(({ balance }) => balance < 0)).toEqual([])

  const entries = await call('journal.list')
  expect(entries.length).toBeGreaterThanOrEqual(700)
  const kinds = new Set(entries.map(({ kind }) => kind))
  const activities = ['read', 'studyVis', 'teach', 'train', 'practice', 'work', 'worship', 'adventure']
  for (const kind of [...activities, 'write', 'copy', 'invent', 'extract', 'other', 'aging', 'grant'])
    expect(kinds).toContain(kind)
  expect(entries.filter(({ account }) => account.warnings.length).length).toBeLessThan(10)
  for (const kind of ['story', 'adventure', 'death'])
    expect(entries.filter((entry) => entry.kind === kind)).toHaveLength(
      STORIES.filter((scene) => (scene.event ?? scene.deed)?.kind === kind).length,
    )

  const idOf = (name) => people.find((one) => one.name === name).id
  const hers = entries.filter(
    ({ people }) => people.includes(idOf('Aude')) && people.includes(idOf('Esclarmonda')),
  )
  expect(new Set(hers.filter(({ kind }) => kind === 'teach').map((one) => one.season >> 2)).size).toBe(10)
  expect(hers.some(({ input }) => input.assistants?.length)).toBe(true)
}, 30_000)

test('the thirteenth year is partly planned, with one book wanted twice', async () => {
  const { call } = await sample()
  const { rows } = await call('seasons.grid', { year: 1232 })
  const cells = rows.flatMap((row) => (row.mayIdle ? [] : row.cells))
  expect(cells.filter(({ status }) => status === 'empty')).toHaveLength(4)
  const clashing = cells.filter(({ warnings }) => warnings?.some(({ clash }) => clash))
  expect(clashing).toHaveLength(2)
  expect(clashing[0].activity.book).toBe(clashing[1].activity.book)
}, 30_000)

test('the sample has a scene for each of the rarer tools, none of which breaks a rule', async () => {
  const { call } = await sample()
  const idOf = async (name) => (await call('people.list')).find((one) => one.name === name).id
  const kinds = ['fight', 'initiate', 'rulebooks', 'bindFamiliar', 'otherBooks']
  const entries = await call('journal.list', { kinds })
  expect(new Set(entries.map(({ kind }) => kind))).toEqual(new Set(kinds))
  expect(entries.flatMap(({ account }) => account.warnings)).toEqual([])
  expect(entries.filter(({ input }) => input.certamen)).toHaveLength(1)

  const sheetOf = async (name) => call('people.sheet', { id: await idOf(name) })
  expect((await sheetOf('Isaut')).virtues.map(({ name }) => name)).toContain('Charm Magic')
  expect((await sheetOf('Ferran')).spells.map(({ name }) => name)).toContain('The Shepherd’s Beacon')
  expect((await sheetOf('Loira')).abilities).toContainEqual(expect.objectContaining({ name: 'Magic Theory' }))
  expect((await sheetOf('Guiraut')).condition.wounds).toMatchObject([{ cause: 'A wolf at the sheepfold' }])
  expect(await call('goals.list')).toMatchObject([{ name: 'Odalric', standing: 'on course' }])
  expect(await call('overview.inUse')).toEqual(['pursuits'])
}, 30_000)

test('a seed gives the same saga each time, and another seed another', async () => {
  const bytes = async (seed) => (await (await sample({ seed, years: 4 })).call('export.saga')).base64
  const first = await bytes('one')
  expect(await bytes('one')).toBe(first)
  expect(await bytes('two')).not.toBe(first)
}, 30_000)

test.each([
  [1, 3],
  [8, 45],
  [30, 6],
])(
  'a saga of %i keeps that many living and busy for %i years',
  async (characters, years) => {
    const { call, living } = await sample({ characters, years })
    const entries = await call('journal.list', {
      kinds: Activity.options.map(({ shape }) => shape.kind.value),
    })
    for (let at = season('Spring 1220'); at < season(`Spring ${1220 + years}`); at++) {
      expect(await living(at)).toHaveLength(characters)
      expect(entries.filter((entry) => entry.season === at).flatMap(({ people }) => people)).toHaveLength(
        characters,
      )
    }
  },
  30_000,
)

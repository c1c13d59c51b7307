import { expect, test } from 'vitest'
import { newSaga, season } from '../support/saga'

const WELL = { name: 'The well', art: 'Vim', pawns: 10, season: 'Spring' }

const started = async (options = {}) => {
  const saga = await newSaga(options)
  const { call, session } = saga
  return {
    ...saga,
    record: (event, when = undefined) => call('journal.record', { event, at: when && season(when) }),
    vim: async (when = undefined) => (await call('vis.view', { at: when && season(when) })).all.Vim,
    owed: async () =>
      (await call('owed.list')).map((one) => `${session.saga.label(one.season)} ${one.kind} ${one.name}`),
    settle: (year, draft = {}) => call('owed.settle', { draft: { year, seed: 'owed', ...draft } }),
    choose: async (draft) => call('yearEnd.keep', { draft: { ...(await call('yearEnd.draft')), ...draft } }),
  }
}

test('vis arrives in its season, so a recount in Winter is not added to', async () => {
  const { call, record, vim, closeYear } = await started()
  await record({ kind: 'visSource', source: WELL })
  for (let left = 3; left; left--) await call('seasons.close')
  expect(await vim('Spring 1220')).toBe(10)
  await record({ kind: 'visRecount', art: 'Vim', pawns: 10 })
  expect((await closeYear()).report.tally.harvested).toBe(10)
  expect(await vim()).toBe(10)
})

test('where years open in Winter, Spring is the second season', async () => {
  const { call, record, vim } = await started({ yearOpens: 'winter', start: 'Winter 1220' })
  await record({ kind: 'visSource', source: WELL })
  await call('seasons.close')
  expect(await vim()).toBe(0)
  await call('seasons.close')
  expect(await vim()).toBe(10)
})

test('plans count on the fixed part of a harvest, and closing takes the table’s die or her figure', async () => {
  const { call, record, vim, choose } = await started()
  const well = await record({ kind: 'visSource', source: { ...WELL, die: 'simple' } })
  const pool = await record({ kind: 'visSource', source: { ...WELL, name: 'The pool', season: 'Summer' } })
  expect(await vim('Autumn 1220')).toBe(20)
  await choose({
    dice: { [`harvest:s${well.id}`]: { yield: [7] } },
    choices: { [`harvest:s${pool.id}`]: { pawns: 3 } },
  })
  await call('seasons.close')
  expect(await vim()).toBe(17)
  await call('seasons.close')
  expect(await vim()).toBe(20)
})

test('years that pass throw a new die for each harvest', async () => {
  const { call, record } = await started()
  await record({ kind: 'visSource', source: { ...WELL, die: 'simple' } })
  await call('years.pass', { years: 6, seed: 'six' })
  const faces = (await call('journal.list', { kinds: ['harvest'] })).map(({ dice }) => dice.yield[0])
  expect(faces).toHaveLength(6)
  expect(new Set(faces).size).toBeGreaterThan(1)
})

test.each([
  ['Spring', 'Autumn', 10, []],
  ['Autumn', 'Spring', 0, ['Winter 1220 harvest The well']],
])('a source moved in Summer from %s to %s yields once, or is owed', async (from, to, pawns, left) => {
  const { call, record, vim, owed, closeYear } = await started()
  const { id } = await record({ kind: 'visSource', source: { ...WELL, season: from } })
  await call('seasons.close')
  await record({ kind: 'visSource', id: `s${id}`, source: { ...WELL, season: to } })
  await closeYear()
  expect([await vim(), await owed()]).toEqual([pawns, left])
})

test('a source dated two closed years back is owed for both, to settle or to waive', async () => {
  const { call, record, vim, owed, settle, closeYear } = await started()
  await closeYear()
  await closeYear()
  expect(await owed()).toEqual([])
  await record({ kind: 'visSource', source: WELL }, 'Spring 1220')
  expect(await call('overview.owed')).toMatchObject([
    { text: '1220: harvest for The well.', to: '/overview?owed=1220' },
    { text: '1221: harvest for The well.' },
  ])
  await settle(1220)
  await expect(settle(1220)).rejects.toThrow('Nothing is owed for 1220.')
  await call('owed.waive', { year: 1221 })
  expect([await vim('Spring 1220'), await vim(), await owed()]).toEqual([10, 10, []])
  expect((await call('mend.check')).differences).toEqual([])
  await call('saga.undo')
  expect(await owed()).toEqual(['Spring 1221 harvest The well'])
})

test('a companion’s service entered after the year closed is owed, and then paid', async () => {
  const { call, add, fill, record, owed, settle, closeYear } = await started()
  const who = await add('Odo', { facts: { kind: 'companion' } })
  await record({ kind: 'visPay', yearly: 2, service: 4 })
  await closeYear()
  await fill('Summer 1220', { kind: 'service', who, shares: [{ subject: 'Latin' }] })
  expect(await owed()).toEqual(['Winter 1220 visWages Odo'])
  await settle(1220)
  expect((await call('vis.charter')).owed).toBe(4)
})

test('someone entered late owes the aging rolls since, until one is waived or he dies', async () => {
  const { call, add, owed, settle, closeYear } = await started()
  for (let left = 3; left; left--) await closeYear()
  const who = await add('Odo', { age: 60 }, season('Summer 1220'))
  expect(await owed()).toHaveLength(3)
  await call('owed.waive', { year: 1220, keys: [`aging:${who}`] })
  expect((await call('mend.lag', { who })).agingRolls).toEqual([season('Winter 1221'), season('Winter 1222')])
  await settle(1221, {
    dice: { [`aging:${who}`]: { aging: [1, 1, 1, 9] } },
    choices: { [`aging:${who}`]: { survives: false } },
  })
  expect(await owed()).toEqual([])
})

test('a step that is left off stands as owed', async () => {
  const { call, add, record, owed, closeYear } = await started()
  const who = await add('Odo', { age: 40 })
  const { id } = await record({ kind: 'visSource', source: WELL })
  await closeYear({ skipped: [`aging:${who}`, `harvest:s${id}`] })
  expect(await owed()).toEqual(['Spring 1220 harvest The well', 'Winter 1220 aging Odo'])
  await call('owed.waive')
  expect(await owed()).toEqual([])
})

test('a saga upgraded in mid-year gets that year’s harvest once, and its past owes only what is dated back', async () => {
  const old = await started()
  await old.add('Odo', { age: 40 })
  await old.record({ kind: 'visSource', source: WELL })
  await old.record({ kind: 'visSource', source: { ...WELL, pawns: 1, season: 'Autumn' } })
  const archive = JSON.parse(await old.exported())
  const text = JSON.stringify({
    ...archive,
    version: 1,
    saga: { ...archive.saga, current: season('Autumn 1222') },
  })
  const { call, record, vim, owed, closeYear } = await started()
  await call('import.commit', { sources: [{ name: 'saga.json', text }] })
  await call('seasons.close')
  expect([await vim(), await owed()]).toEqual([1, []])
  await closeYear()
  expect([await vim(), await owed()]).toEqual([11, []])
  await call('seasons.close')
  expect(await vim()).toBe(21)
  await record({ kind: 'visSource', source: { ...WELL, name: 'The pool', season: 'Winter' } }, 'Winter 1221')
  expect(await owed()).toEqual(['Winter 1221 harvest The pool', 'Winter 1222 harvest The pool'])
})

test('a long saga is looked through a few years at a time, and what is owed follows names and Undo', async () => {
  const { add, call, closeYear } = await started()
  for (let left = 7; left; left--) await closeYear()
  const id = await add('Aldo', { age: 50 }, season('Spring 1226'))
  const lines = async () => (await call('overview.owed'))?.map(({ text }) => text)
  expect(await lines()).toBeUndefined()
  expect(await lines()).toEqual(['1226: aging roll for Aldo.'])
  await call('people.change', { id, profile: { name: 'Bruno' } })
  expect(await lines()).toEqual(['1226: aging roll for Bruno.'])
  await call('saga.undo')
  expect(await lines()).toEqual(['1226: aging roll for Aldo.'])
  await call('saga.undo')
  expect(await lines()).toEqual([])
})

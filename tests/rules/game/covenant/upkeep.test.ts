import { expect, test } from 'vitest'
import { newSaga, season } from '../../../support/saga'

const keepingAccounts = async (pounds = 1000) => {
  const saga = await newSaga()
  const { call } = saga
  const record = (event) => call('journal.record', { event })
  const magus = (name, facts = {}, traits = [], at = undefined) =>
    saga.add(name, { facts: { kind: 'magus', ...facts }, scores: { 'Magic Theory': 5 }, traits }, at)
  const who = await magus('Darius')
  await record({ kind: 'household', record: {} })
  await record({ kind: 'moneyCounted', pounds })
  const year = async (when = undefined) =>
    (await call('covenant.accounts', { at: when && season(when) })).year
  return {
    ...saga,
    record,
    magus,
    who,
    year,
    treasury: async () => (await call('covenant.accounts')).treasury,
    labs: async () => (await year()).categories.find(({ name }) => name === 'Laboratories').gross.value,
  }
}
const EXPANSION = { name: 'Lesser Expansion' }
const tower = (owner, more = {}) => ({ name: 'Tower', owner, size: 2, traits: [EXPANSION], ...more })

test('a standard laboratory costs 5 pounds to build, and its second season nothing', async () => {
  const { call, fill, who, treasury } = await keepingAccounts()
  for (const when of ['Spring 1220', 'Summer 1220']) {
    await fill(when, { kind: 'buildLab', who, name: 'Tower' })
    await call('seasons.close')
    expect(await treasury()).toBe(995)
  }
})

test('raising Upkeep from +2 to +4 costs 35 pounds, and lowering it gives nothing back', async () => {
  const { call, record, fill, who, treasury } = await keepingAccounts()
  const { id } = await record({ kind: 'lab', lab: tower(who) })
  expect(await treasury()).toBe(1000)
  await fill('Spring 1220', { kind: 'improveLab', who, add: [EXPANSION] })
  await call('seasons.close')
  expect(await treasury()).toBe(965)
  await record({ kind: 'lab', id: `l${id}`, lab: tower(who) })
  expect(await treasury()).toBe(965)
  await record({
    kind: 'lab',
    id: `l${id}`,
    lab: tower(who, { traits: [EXPANSION, EXPANSION] }),
    was: { traits: tower(who).traits.map((one) => ({ ...one, points: [] })) },
  })
  expect(await treasury()).toBe(930)
})

test('an unpaid laboratory of Upkeep +2 drops to +1 and then to 0, unless it is unticked', async () => {
  const { record, closeYear, who, labs } = await keepingAccounts(0)
  const { id } = await record({ kind: 'lab', lab: tower(who) })
  const costs = [await labs()]
  for (const skipped of [[], [`labNeglect:l${id}`], []]) {
    await closeYear({ skipped })
    costs.push(await labs())
  }
  expect(costs).toEqual([3, 1.5, 1.5, 1])
})

test('each laboratory has its own rate of use, and a magus without one earns 50 Build Points', async () => {
  const { call, record, magus, who, labs } = await keepingAccounts(0)
  await record({ kind: 'lab', lab: tower(who, { use: 'heavy' }) })
  await magus('Bea')
  const points = async () => (await call('covenant.summary')).build.total.value
  const before = await points()
  await magus('Cy', { noLab: true })
  expect([await labs(), (await points()) - before]).toEqual([4.5 + 1, -50])
})

test('Semita Errabunda keeps its 38 points of familiarity when a magus with the Blatant Gift joins', async () => {
  const { record, magus, add, year } = await keepingAccounts()
  const blatant = [{ name: 'Blatant Gift', kind: 'flaw' }]
  await record({ kind: 'covenantStanding', record: { founded: 1150 } })
  await magus('A', {}, blatant)
  for (const name of 'BCD') await magus(name)
  await record({ kind: 'members', record: { who: await add('Victor') } })
  await magus('Newcomer', {}, blatant, season('Spring 1221'))
  const points = []
  for (const at of [1220, 1221, 1222, 1230]) points.push((await year(`Spring ${at}`)).loyalty.points.value)
  expect(points).toEqual([-38 + 38, -47 + 38, -47 + 40, 0])
})

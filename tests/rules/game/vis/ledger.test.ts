import fc from 'fast-check'
import { expect, test } from 'vitest'
import { vis } from '#rules/game/vis/topic'
import { newSaga, season } from '../../../support/saga'

const covenant = async (names = ['Ada', 'Bea']) => {
  const saga = await newSaga()
  const magi = []
  for (const name of names) magi.push(await saga.add(name, { facts: { kind: 'magus' } }))
  return {
    ...saga,
    magi,
    record: (event, when = undefined) => saga.call('journal.record', { event, at: when && season(when) }),
  }
}

test('vis is conserved over transfers, exchanges and draws, on whatever dates', async () => {
  const { call, record, magi } = await covenant()
  await record({ kind: 'vis', art: 'Vim', pawns: 30, form: 'Dew' })
  await record({ kind: 'vis', art: 'Creo', pawns: 12, store: magi[0] })
  const pawns = { art: fc.constantFrom('Vim', 'Creo'), pawns: fc.integer({ min: 1, max: 20 }) }
  const transfer = fc
    .tuple(
      fc.shuffledSubarray(['covenant', ...magi], { minLength: 2, maxLength: 2 }),
      fc.record({ ...pawns, back: fc.array(fc.record(pawns), { maxLength: 2 }) }),
    )
    .map(([[from, to], moved]) => ({ kind: 'visTransfer', from, to, ...moved }))
  const draw = fc.record({ kind: fc.constant('visDraw'), who: fc.constantFrom(...magi), ...pawns })
  const date = fc.integer({ min: season('Spring 1220'), max: season('Winter 1221') })
  await fc.assert(
    fc.asyncProperty(fc.oneof(transfer, draw), date, date, async (event, at, seen) => {
      await call('journal.record', { event, at })
      expect(await call('vis.view', { at: seen })).toMatchObject({ total: 42, all: { Vim: 30, Creo: 12 } })
    }),
    { seed: 1220, numRuns: 25 },
  )
})

test('2 pawns a year to six magi and 4 for each of two seasons of service leave 20 owed, and none moved', async () => {
  const { call, record, magi, fill, closeYear } = await covenant(['A', 'B', 'C', 'D', 'E', 'F'])
  await record({ kind: 'vis', art: 'Vim', pawns: 10 })
  await record({ kind: 'visPay', yearly: 2, service: 4 })
  const service = { kind: 'service', shares: [{ subject: 'Latin' }] }
  await fill('Summer 1220', { ...service, who: magi[0] })
  await fill('Winter 1220', { ...service, who: magi[1] })
  await fill('Winter 1220', { ...service, who: magi[2], unpaid: true })
  const { items } = await closeYear()
  expect(items.find(({ kind }) => kind === 'service').account.gains).toMatchObject([
    { subject: 'Latin', xp: 2 },
  ])
  expect((await call('vis.charter')).claims.map(({ owed }) => owed)).toEqual([6, 6, 2, 2, 2, 2])
  expect((await call('vis.view')).stores[0].total).toBe(10)
  await closeYear()
  const { warnings } = await record({ kind: 'visDraw', who: magi[2], art: 'Vim', pawns: 5 })
  expect(warnings).toEqual(['C is owed 4 pawns, so this is an advance.'])
  expect((await call('vis.charter')).claims[2]).toMatchObject({ owed: -1, drawn: 5, held: 5 })
  expect((await call('mend.check')).differences).toEqual([])
})

test('a standing cost warns before its reserve is touched, and is paid after the harvest', async () => {
  const { call, record, closeYear, session } = await covenant()
  await record({ kind: 'vis', art: 'Vim', pawns: 6 })
  await record({ kind: 'visCost', name: 'the Aegis', pawns: 4 })
  await record({ kind: 'visSource', source: { name: 'Well', art: 'Vim', pawns: 1 } })
  const spending = (pawns) => ({ kind: 'vis', art: 'Vim', pawns: -pawns })
  expect(await call('journal.warnings', { event: spending(2) })).toEqual([])
  expect(await call('journal.warnings', { event: spending(3) })).toEqual([
    'This touches the reserve of 4 Vim for the Aegis: the covenant’s store is left with 3.',
  ])
  await record(spending(3))
  expect(vis.notices(session.saga.at())).toMatchObject([
    { text: expect.stringContaining('below the reserve of 4') },
  ])
  await closeYear()
  expect(await call('vis.view')).toMatchObject({ total: 0, overdrafts: [] })
})

test('spending in the past warns of the later date on which the store runs out', async () => {
  const { call, record, closeYear } = await covenant()
  await record({ kind: 'vis', art: 'Vim', pawns: 5 })
  await record({ kind: 'vis', art: 'Vim', pawns: -4 }, 'Autumn 1220')
  await closeYear()
  await record({ kind: 'vis', art: 'Vim', pawns: 9 })
  const text = 'The covenant’s store is overdrawn by 2 pawns of Vim in Autumn 1220.'
  expect((await record({ kind: 'vis', art: 'Vim', pawns: -3 }, 'Summer 1220')).warnings).toEqual([
    `Later: ${text}`,
  ])
  expect(await call('vis.view')).toMatchObject({ total: 7, overdrafts: [{ text }] })
  expect(await call('vis.years', { art: 'Vim' })).toEqual([
    { year: 1220, pawns: -2 },
    { year: 1221, pawns: 7 },
  ])
})

test('a lot keeps its form as it moves, and loose vis is spent before it', async () => {
  const { call, record, magi } = await covenant()
  const lots = async () => (await call('vis.view')).lots.map(({ form, store, pawns }) => [form, store, pawns])
  await record({ kind: 'vis', art: 'Creo', pawns: 5, form: 'Acorns' })
  await record({ kind: 'vis', art: 'Creo', pawns: 3, form: 'Eggs' })
  await record({ kind: 'vis', art: 'Creo', pawns: 2 })
  const lot = (await call('vis.view')).lots[1].id
  await record({ kind: 'visTransfer', to: magi[0], art: 'Creo', pawns: 1, lot })
  await record({ kind: 'vis', art: 'Creo', pawns: -3 })
  expect(await lots()).toEqual([
    ['Acorns', 'covenant', 4],
    ['Eggs', 'covenant', 2],
    ['Eggs', magi[0], 1],
  ])
  await record({ kind: 'vis', art: 'Creo', pawns: -6 })
  await record({ kind: 'vis', art: 'Creo', pawns: 6 })
  expect(await lots()).toEqual([['Eggs', magi[0], 1]])
})

test.each([
  ['half', [7], 6],
  ['simple', [0], 12],
  ['stress', [1, 4], 10],
])('a source of 2 pawns plus a %s die of %j yields %i', async (die, faces, pawns) => {
  const { call, record, closeYear } = await covenant()
  const { id } = await record({
    kind: 'visSource',
    source: { name: 'Well', art: 'Vim', pawns: 2, die, form: 'Dew' },
  })
  await closeYear({ dice: { [`harvest:s${id}`]: { yield: faces } } })
  expect((await call('vis.view')).lots).toMatchObject([{ form: 'Dew', pawns }])
})

test('a recount enters the difference, and follows a harvest of its own season', async () => {
  const { call, record, closeYear } = await covenant()
  await record({ kind: 'visSource', source: { name: 'Well', art: 'Vim', pawns: 7 } })
  await closeYear()
  await record({ kind: 'visRecount', art: 'Vim', pawns: 5 }, 'Winter 1220')
  expect((await call('vis.view')).ledger.at(-1)).toMatchObject({ pawns: -2, balance: 5 })
})

test('a dealing that moves nothing is refused', async () => {
  const { record } = await covenant()
  await expect(record({ kind: 'visTransfer', to: 'covenant', art: 'Vim', pawns: 1 })).rejects.toThrow(
    'two different',
  )
  await expect(record({ kind: 'visTrade', partner: 'A Redcap' })).rejects.toThrow('given or received')
})

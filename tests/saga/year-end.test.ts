import { expect, test } from 'vitest'
import { newSaga, season } from '../support/saga'

/** A grog of 52 with Living Conditions +1 adds 6 − 1 to the die. */
const withHamo = async () => {
  const saga = await newSaga()
  await saga.call('journal.record', { event: { kind: 'covenant', set: { livingConditions: 1 } } })
  const id = await saga.add('Hamo', { age: 52 })
  return { ...saga, id, key: `aging:${id}` }
}

test('a typed 7 totals 12, and the GM picks the Characteristic', async () => {
  const { call, closeYear, id, key } = await withHamo()
  const { items } = await closeYear({
    dice: { [key]: { aging: [7] } },
    choices: { [key]: { characteristics: ['dex'] } },
  })
  expect(items.find((item) => item.key === key).account.aging.total.value).toBe(12)
  expect(await call('people.sheet', { id })).toMatchObject({
    age: 53,
    characteristics: { dex: -1 },
    decrepitude: { points: 1 },
  })
})

test('"1, 4" totals 13, which is a crisis', async () => {
  const { closeYear, key } = await withHamo()
  const { items, report } = await closeYear({ dice: { [key]: { aging: [1, 4], crisis: [1] } } })
  expect(items.find((item) => item.key === key).account.aging).toMatchObject({
    total: { value: 13 },
    crisis: { survives: true },
  })
  expect(report.sections.flatMap(({ sentences }) => sentences).join()).toContain('Hamo came through a crisis')
})

test('the year closes as one step, from any season of it, and undoes as one', async () => {
  const { call, closeYear, exported } = await withHamo()
  await call('journal.record', {
    event: { kind: 'visSource', source: { name: 'The spring', art: 'Aquam', pawns: 4 } },
  })
  await call('seasons.close')
  const before = await exported()
  await closeYear()
  expect(await call('saga.status')).toMatchObject({ current: season('Spring 1221'), undo: 'close 1220' })
  expect((await call('vis.view')).all.Aquam).toBe(4)
  await call('saga.undo')
  expect(await exported()).toBe(before)
})

test('a half-done pass survives closing the app, and is no part of the saga', async () => {
  const { call, exported, key, path } = await withHamo()
  const before = await exported()
  const draft = { ...(await call('yearEnd.draft')), step: 'aging', dice: { [key]: { aging: [7] } } }
  await call('yearEnd.keep', { draft })
  await call('saga.close')
  await call('saga.open', { path })
  expect(await call('yearEnd.draft')).toEqual(draft)
  expect(await exported()).toBe(before)
})

test('what is left off is not written', async () => {
  const { call, closeYear, key } = await withHamo()
  await closeYear({ skipped: [key] })
  expect(await call('journal.list', { kinds: ['aging'] })).toEqual([])
})

test('the dead leave the grid, their plans and the next pass', async () => {
  const { call, closeYear, fill, id } = await withHamo()
  await fill('Summer 1221', { kind: 'work', who: id, shares: [{ subject: 'Hunt' }] })
  await call('journal.record', { event: { kind: 'death', who: id } })
  await closeYear()
  expect((await call('seasons.grid', { year: 1221 })).rows).toEqual([])
  expect((await closeYear()).items).toEqual([])
})

test('a year cannot be closed twice', async () => {
  const { call, closeYear } = await withHamo()
  await closeYear()
  await expect(call('yearEnd.commit', { draft: { year: 1220, seed: 'x' } })).rejects.toThrow(
    'The year to close is 1221',
  )
})

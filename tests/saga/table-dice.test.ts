import { expect, test } from 'vitest'
import { newSaga, season } from '../support/saga'

const SPRING = season('Spring 1220')

/** A maga who studies vis this Spring, and a man so old that any die is a crisis. */
const begun = async (draft = () => ({})) => {
  const saga = await newSaga()
  const who = await saga.add('Aurelia', { facts: { kind: 'magus' }, age: 60, scores: { 'Magic Theory': 3 } })
  const old = await saga.add('Odo', { age: 300 })
  const activity = { kind: 'studyVis', who, art: 'Creo' }
  await saga.fill('Spring 1220', activity)
  const keys = { study: `studyVis:${who}:${SPRING}`, aging: `aging:${who}`, old: `aging:${old}` }
  const kept = { year: 1220, seed: 'table', ...draft(keys) }
  await saga.call('yearEnd.keep', { draft: kept })
  const diceOf = async (kind) =>
    (await saga.call('journal.list', { who, kinds: [kind] })).map(({ dice }) => dice)
  const seen = (more = {}) => saga.call('yearEnd.preview', { draft: { ...kept, ...more }, atTable: true })
  return { ...saga, activity, keys, diceOf, seen }
}
const typed = ({ study, aging }) => ({ dice: { [study]: { study: [1, 1, 9] }, [aging]: { aging: [1, 2] } } })

test('a die typed in the year’s end is used when the season is closed by itself', async () => {
  const { call, diceOf } = await begun(typed)
  await call('seasons.close')
  expect(await diceOf('studyVis')).toEqual([{ study: [1, 1, 9] }])
})

test('it is used when years pass, and in its own year only', async () => {
  const { call, diceOf } = await begun(typed)
  await call('years.pass', { years: 2, seed: 'other' })
  expect((await diceOf('studyVis'))[0]).toEqual({ study: [1, 1, 9] })
  const rolls = await call('journal.list', { kinds: ['aging'] })
  expect(rolls.filter(({ account }) => account.rolls[0].typed)).toMatchObject([
    { season: SPRING + 3, dice: { aging: [1, 2] } },
  ])
})

test('dice that she had rolled, and has seen, stay as they fell when years pass', async () => {
  const { call, diceOf, seen, keys } = await begun((keys) => ({ rolled: Object.values(keys), rerolls: 2 }))
  const { items } = await seen()
  const shown = (key) => items.find((item) => item.key === key).dice
  await call('years.pass', { years: 1, seed: 'other' })
  expect((await diceOf('studyVis'))[0]).toEqual(shown(keys.study))
  expect((await call('journal.list', { kinds: ['aging'] })).map(({ dice }) => dice)).toEqual([
    shown(keys.aging),
    shown(keys.old),
  ])
})

test('a die typed later in the cell takes its place', async () => {
  const { call, fill, activity, diceOf } = await begun(typed)
  await fill('Spring 1220', activity, { dice: { study: [6] } })
  await call('seasons.close')
  expect(await diceOf('studyVis')).toEqual([{ study: [6] }])
})

test('nothing that hangs on a die is told before it is thrown', async () => {
  const { seen, keys } = await begun()
  const told = ({ items, needs, report }) => ({
    items: items.map(({ dies, account: { aging, ...account } }) => ({ dies, account })),
    needs,
    report,
  })
  const first = told(await seen())
  for (const seed of ['a', 'b', 'c']) expect(told(await seen({ seed }))).toEqual(first)

  const { items } = await seen({ dice: { [keys.old]: { aging: [5] } } })
  const odo = items.find(({ key }) => key === keys.old)
  expect(odo.account.rolls.map(({ purpose, faces }) => [purpose, faces])).toEqual([
    ['aging', [5]],
    ['crisis', []],
  ])
  expect(odo.dies).toBe(false)
  expect((await seen({ rolled: [keys.old] })).items.find(({ key }) => key === keys.old).dies).toBe(true)
})

import { GAME } from '#rules/assemble'
import { expect, test } from 'vitest'
import { newcomers } from '#rules/planning/off-stage/covenfolk'
import { Sandbox } from '#rules/game/sandbox'
import { Trade } from '#shared/contract/off-stage'
import { newSaga } from '../../../support/saga'

const grid = (call) => call('seasons.grid', { year: 1220 })

test('every template makes grogs that the creation rules allow', () => {
  const groups = Trade.options.map((trade) => ({ trade, count: 3 }))
  for (const { name, sheet, warnings } of newcomers(new Sandbox(GAME).world, {
    groups,
    seed: 's',
    routines: true,
  }))
    expect(warnings, `${name}, ${sheet.facts.role}`).toEqual([])
}, 30_000)

test.each([5, 4])(
  'twenty come at once in edition %i, with names and routines, as one Undo',
  async (edition) => {
    const { call, add, exported } = await newSaga({ edition })
    await add('Hamo', { scores: { 'Middle English': 5 }, facts: { offStage: false } })
    const before = await exported()
    const asked = {
      groups: [
        { trade: 'shieldGrog', count: 18 },
        { trade: 'scribe', count: 2 },
      ],
      seed: 's',
    }
    const shown = await call('folk.preview', asked)
    const { ids } = await call('folk.add', asked)
    const sheets = await Promise.all(ids.map((id) => call('people.sheet', { id })))
    expect(sheets.map(({ name, age }) => [name, age])).toEqual(shown.map(({ name, age }) => [name, age]))
    expect(new Set(['Hamo', ...sheets.map(({ name }) => name)]).size).toBe(21)
    const score = (sheet, name) => sheet.abilities.find((one) => one.name.endsWith(name)).score
    for (const sheet of sheets) expect(score(sheet, 'Middle English')).toBe(5)
    expect([5, 6]).toContain(score(sheets[0], 'Single Weapon'))
    expect(sheets[0].equipment.map(({ name }) => name)).toContain('Heater Shield')
    expect(score(sheets[19], 'Latin')).toBeGreaterThanOrEqual(4)
    expect(await grid(call)).toMatchObject({ filled: 80, warnings: 0 })
    await call('saga.undo')
    expect(await exported()).toBe(before)
  },
  30_000,
)

test('more than a hundred are refused', async () => {
  const { call } = await newSaga()
  const groups = [
    { trade: 'guard', count: 100 },
    { trade: 'cook', count: 1 },
  ]
  await expect(call('folk.add', { groups, seed: 's' })).rejects.toThrow('Up to 100')
})

test('a child is born, is news, and learns the parent’s tongue', async () => {
  const { call, add, closeYear } = await newSaga()
  const mother = await add('Alis', { age: 24, scores: { Welsh: 5 } })
  const { id } = await call('folk.birth', { name: 'Nest', parents: [mother] })
  const { report } = await closeYear()
  expect(report.sections.flatMap(({ sentences }) => sentences)).toContain('Nest was born to Alis.')
  expect(await call('people.sheet', { id })).toMatchObject({
    kind: 'child',
    age: 1,
    abilities: [{ name: 'Welsh' }],
  })
})

test('the retired leave their plans; one who stays still ages, and one who goes does not', async () => {
  const { call, add, fill, closeYear } = await newSaga()
  const smith = { age: 60, facts: { role: 'Smith' }, scores: { 'Craft: Smith': 6, Carouse: 2 } }
  const [stays, goes] = [await add('Odo', smith), await add('Wat', smith)]
  await call('folk.usualRoutines', { people: [stays, goes] })
  expect((await grid(call)).rows[0].routine[0]).toMatchObject({
    kind: 'work',
    shares: [{ subject: 'Craft: Smith' }],
  })
  await fill('Autumn 1220', { kind: 'practice', who: goes, shares: [{ subject: 'Swim' }] })
  await call('folk.retire', { people: [stays] })
  await call('folk.retire', { people: [goes], leaves: true })
  const { items } = await closeYear()
  expect(items.filter(({ account }) => account.gains.length)).toEqual([])
  expect(items.filter(({ kind }) => kind === 'aging').map(({ name }) => name)).toEqual(['Odo'])
  expect((await call('people.sheet', { id: stays })).facts.role).toBe('Smith, retired')
})

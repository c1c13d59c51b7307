import { describe, expect, test } from 'vitest'
import { livingConditions } from '#rules/game/aging/aging-roll'
import { yearAhead } from '#rules/game/covenant/accounts'
import { buildPointsOf } from '#rules/game/covenant/build-points'
import { situationProblems, situationsOf } from '#rules/game/covenant/situations'
import { yearlyWarping } from '#rules/game/warping/yearly'
import { Table, totalOf } from '../../../support/table'

const covenant = (setting = {}) => {
  const table = new Table({ aura: 3, magusLivingConditions: 1, ...setting })
  const keep =
    (kind) =>
    (name, more = {}, id?) =>
      table.play({ kind, id, record: { name, ...more } })
  return {
    table,
    boon: keep('boons'),
    hook: keep('hooks'),
    income: keep('incomes'),
    household: (record = {}) => table.play({ kind: 'household', record }),
    aura: () => `${table.state.covenant.realm} ${table.state.covenant.aura}`,
    incomes: () => [...table.state.incomes.values()].map(({ pounds }) => pounds),
    year: () => yearAhead(table.world),
  }
}

test.each([
  ['Aura', undefined, 'Aura, minor'],
  ['Aura', 'major', 'Aura, major'],
  ['Wealth (Major)', undefined, 'Wealth, major'],
  ['Prestige: among troubadours', 'minor', 'Prestige, minor'],
  ['Edifices', 'minor', 'Edifice'],
  ['Magical (Soldiers)', 'major', 'Magical Soldiers'],
  ['Sailors', undefined, 'Hunters or Sailors'],
  ['Minority', undefined, 'Minority'],
  ['A Fine View', undefined, undefined],
])('the Boon %s (%s) is %s', (name, size, meant) => {
  const { table, boon } = covenant()
  boon(name, { size })
  expect(situationsOf(table.world)[0].item?.name).toBe(meant)
})

describe('the aura', () => {
  test('follows Boons and Hooks as they come and go', () => {
    const { table, boon, hook, aura } = covenant()
    boon('Aura, minor')
    boon('Aura', {}, 'second')
    expect(aura()).toBe('Magic 5')
    hook('Faerie Aura', {}, 'fae')
    hook('Weak Aura')
    expect(aura()).toBe('Faerie 4')
    table.play({ kind: 'boons', id: 'second' })
    table.play({ kind: 'hooks', id: 'fae' })
    expect(aura()).toBe('Magic 3')
  })

  test('is nothing with Missing Aura', () => {
    const { hook, aura } = covenant()
    hook('Missing Aura')
    expect(aura()).toBe('Magic 0')
  })

  test('is not raised twice for Boons that were typed into it', () => {
    const { boon, aura } = covenant({ aura: 5 })
    expect(boon('Aura').account.lines.flatMap(({ details }) => details)).toContain(
      'The aura stays at 5, as you set it',
    )
    boon('Aura')
    expect(aura()).toBe('Magic 5')
    boon('Aura')
    expect(aura()).toBe('Magic 6')
  })

  test('is left alone by a Boon that is counted already, or only reworded', () => {
    const { table, boon, aura } = covenant()
    table.play({ kind: 'boons', id: 'old', record: { name: 'Aura' }, counted: true })
    boon('Aura', { notes: 'Under the oak.' }, 'old')
    expect(aura()).toBe('Magic 3')
  })

  test('spares the covenfolk the part that the Major Boon gives', () => {
    const { table, boon, aura } = covenant()
    table.add('Grog', { kind: 'grog' })
    for (const size of ['minor', 'minor', 'major', 'major']) boon('Aura', { size })
    expect([aura(), yearlyWarping(table.world, table.who('Grog')).value]).toEqual(['Magic 7', 0])
  })
})

describe('income', () => {
  test.each([
    ['boons', 'Wealth, minor', [250]],
    ['boons', 'Wealth, major', [1000]],
    ['boons', 'Secondary Income', [100, 100]],
    ['hooks', 'Poverty, minor', [40]],
    ['hooks', 'Poverty, major', []],
  ])('%s: %s turns a Typical source into %j, and back', (kind, name, pounds) => {
    const { table, income, incomes } = covenant()
    income('Wool', { pounds: 100 })
    table.play({ kind, id: 'it', record: { name } })
    expect(incomes()).toEqual(pounds)
    table.play({ kind, id: 'it' })
    expect(incomes()).toEqual([100])
  })

  test('Wealth and Secondary Income give one Greater and one Typical source', () => {
    const { boon, incomes } = covenant()
    boon('Wealth')
    boon('Secondary Income')
    expect(incomes()).toEqual([250, 100])
  })

  test('sources that were typed first are not given again', () => {
    const { boon, income, incomes } = covenant()
    income('Silver', { pounds: 240 })
    income('Wool', { pounds: 100 })
    boon('Secondary Income')
    boon('Wealth')
    expect(incomes()).toEqual([240, 100])
  })

  test.each([
    ['Indebted, minor', 0, 25],
    ['Indebted, major', 0, 75],
    ['Indebted, minor', 25, 25],
  ])('%s, with %i pounds of debts typed, costs %i of 100', (name, tithes, spent) => {
    const { hook, income, household, year } = covenant()
    household({ tithes })
    income('Wool')
    hook(name)
    expect(year().spending.value).toBe(spent)
  })

  test('a Dwindling Resource loses a tenth of its first yield each year', () => {
    const { table, hook, income, household, year } = covenant({ year: 1222 })
    household()
    income('Mine')
    income('Wool')
    table.play({ kind: 'visSource', id: 'well', source: { name: 'Well', art: 'Aquam', pawns: 10 } })
    hook('Dwindling Resource', { source: 'mine', from: 1220 })
    hook('Dwindling Resource', { source: 'Well', from: 1221 })
    expect(year().income.terms.map(({ value }) => value)).toEqual([70, 100])
    expect(totalOf(table.preview({ kind: 'harvest', source: 'well' }), 'Pawns').value).toBe(8)
  })
})

test('fortifications and soldiers are paid for', () => {
  const { boon, household, year } = covenant()
  household()
  boon('Magical Fortress')
  boon('Vast and Labyrinthine')
  boon('Crossbowmen', { soldiers: 2 })
  boon('Veteran Fighters', { soldiers: 10 })
  expect(year().spending.value).toBe(5 + 2 + 18 + 10)
  household({ soldiers: 28 })
  expect(year().spending.value).toBe(35)
})

test.each([
  ['boons', 'Loyal Covenfolk', 30, 3],
  ['hooks', 'Rebellious Covenfolk', -75, -5],
])('%s: %s brings loyalty to %i points', (kind, name, value, score) => {
  const { table, household, year } = covenant()
  table.magus('Maga')
  household()
  table.play({ kind, id: 'it', record: { name } })
  expect(year().loyalty).toMatchObject({ points: { value }, score })
  table.play({ kind, id: 'it', record: { name, uncounted: true } })
  expect(year().loyalty.points.value).toBe(-30)
})

describe('Living Conditions', () => {
  const conditions = (table) => {
    table.add('Grog', { kind: 'grog' })
    table.magus('Maga', { longevity: 5 })
    return ['Grog', 'Maga'].map((name) => livingConditions(table.world, table.who(name)).value)
  }

  test.each([
    [{}, [2, 3]],
    [{ livingConditions: 2, magusLivingConditions: 2 }, [2, 3]],
  ])('two Healthy Features add 2, less what %j allows for', (typed, both) => {
    const { table, boon } = covenant(typed)
    boon('Healthy Feature')
    boon('Healthy Feature')
    expect(conditions(table)).toEqual(both)
  })

  test('an Unhealthy Environment spares whoever has a Longevity Ritual', () => {
    const { table, hook } = covenant()
    hook('Unhealthy Environment')
    expect(conditions(table)).toEqual([-1, 1])
  })
})

test('Hidden Resources add 250 Build Points, and an Exceptional Book costs none', () => {
  const { table, boon } = covenant()
  table.book({ subject: 'Ignem', level: 15, quality: 20 })
  boon('Hidden Resources')
  boon('Exceptional Book')
  expect(buildPointsOf(table.world)).toMatchObject({ total: { value: 250 }, beyondLimits: [] })
})

test('limits are pointed out, and a Free Choice costs nothing', () => {
  const { table, boon, hook } = covenant()
  for (const name of ['Urban, major', 'Rival, major']) hook(name)
  for (const name of ['Seclusion', 'Hall Keep', ...Array(4).fill('Healthy Feature')]) boon(name)
  expect(situationProblems(table.world)).toEqual([
    'Seclusion cannot be had with Urban.',
    'Hall Keep needs the Boon Curtain Walls and Mural Towers.',
    'Healthy Feature can be taken 3 times at most.',
  ])
})

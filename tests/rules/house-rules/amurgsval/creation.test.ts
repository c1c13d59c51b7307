import { expect, test } from 'vitest'
import { abilityNames } from '#rules/catalogue/offered'
import { block, budget, build, offAndOn, rolling, tableOf } from './support'
import { totalOf } from '../../../support/table'

const texts = (preview) => preview.warnings.map(({ text }) => text).join('\n')

test('virtue-prices: a point buys two of Characteristics, Weak Magic gives 1, and Reason is gone', () => {
  const [off, on] = offAndOn('virtue-prices', (table) =>
    build(table, 'magus', [
      'Improved Characteristics',
      '-Weak Magic (Ignem)',
      '-Susceptibility to Reason -2',
    ]),
  )
  expect([off, on].map((one) => budget(one, 'characteristics').allowed.value)).toEqual([10, 9])
  expect([budget(on, 'virtues').spent, budget(on, 'flaws').spent]).toEqual([1, 3])
  expect([off, on].map((one) => texts(one).includes('no Aura of Reason'))).toEqual([false, true])
})

test('tactics: the builder offers it', () => {
  expect(offAndOn('tactics', ({ world }) => abilityNames(world).includes('Tactics'))).toEqual([false, true])
})

test('speak-and-scribe: Scribe goes by alphabet, in reading and in the builder', () => {
  const lacks = offAndOn('speak-and-scribe', (table) => {
    const who = table.add('Ilse', { scores: { 'Speak Greek': 4, 'Speak German': 4, 'Scribe Latin': 3 } })
    const { rules } = table.world
    return ['Greek', 'German', 'French'].map(
      (language) => rules.procedures.illiteracy(rules, who, language, 'read')?.split(/ \d/)[0],
    )
  })
  expect(lacks).toEqual([
    [undefined, undefined, 'Speak French'],
    ['Scribe Greek', undefined, 'Speak French'],
  ])
  const bought = offAndOn('speak-and-scribe', (table) =>
    build(table, 'companion', [], { spent: { laterLife: [{ name: 'Scribe German', xp: 1 }] } }).scores.map(
      ({ name }) => name,
    ),
  )
  expect(bought).toEqual([['Scribe German'], ['Scribe Latin']])
})

test('faerie-blood: its prices, and the points of heritage', () => {
  const figures = (traits: string[]) =>
    offAndOn('faerie-blood', (table) => {
      const preview = build(table, 'companion', traits)
      return [
        budget(preview, 'virtues').spent,
        budget(preview, 'flaws').spent,
        budget(preview, 'flaws').allowed.value,
      ]
    })
  expect(figures(['Faerie Blood', '-Strong Faerie Nature'])).toEqual([
    [1, 1, 10],
    [2, 1, 11],
  ])
  const strong = [
    'Strong Faerie Blood',
    'Faerie Eyes',
    'Faerie Sight',
    '-Minor Discomfort from Iron',
    '-Vulnerability to Iron',
    '-Susceptibility to Divine Power',
  ]
  expect(figures(strong)[1]).toEqual([5, 7, 13])
})

test('faerie-blood: a potion brewed without Faerie Magic counts half for the strong blood', () => {
  const aging = (faerie: number) =>
    offAndOn('faerie-blood', (table) => {
      table.magus('Ilse', {
        age: 60,
        longevity: 8,
        scores: { 'Faerie Magic': faerie },
        traits: ['Strong Faerie Blood'],
      })
      table.play({
        kind: 'sheet',
        who: 'Ilse',
        puts: [{ list: 'ritual', key: 'longevity', value: { bonus: 8, extra: 0, maker: 'Ilse' } }],
      })
      return table.preview({ kind: 'aging', who: 'Ilse' }, { aging: [5] }).account.aging?.total.value ?? NaN
    })
  const [[off, on], [plain, faerie]] = [aging(0), aging(1)]
  expect([on - off, faerie - plain]).toEqual([4, 0])
})

test('aura-mutations: a grog of an aura of 7 has +5/−7', () => {
  const traits = ['Raised in an Aura of 7', '-Curse of Bleeding -4', '-Eats Only Raw or Living Flesh -3']
  const allowed = offAndOn('aura-mutations', (table) =>
    ['virtues', 'flaws'].map((id) => budget(build(table, 'grog', traits), id).allowed.value),
  )
  expect(allowed).toEqual([
    [3, 3],
    [5, 7],
  ])
  const own = tableOf('aura-mutations', true, { auras: [{ aura: 6, virtues: 1, flaws: 2 }], obese: 2 })
  expect(budget(build(own, 'grog', ['Raised in an Aura of 6', '-Obese']), 'flaws')).toMatchObject({
    spent: 2,
    left: 3,
  })
})

test('aura-mutations: Lithe, Large and Obese, the rolls that Flaws hinder, and the barred', () => {
  const table = tableOf('aura-mutations')
  const body = (trait: string) => {
    const { characteristics, size } = build(table, 'grog', [trait])
    const changed = Object.entries(characteristics).filter(([, { score }]) => score.value)
    return { ...Object.fromEntries(changed.map(([key, { score }]) => [key, score.value])), size: size.value }
  }
  expect(['Lithe', 'Large', '-Obese'].map(body)).toEqual([
    { dex: 1, qik: 1, size: -1 },
    { str: 1, pre: 1, size: 1 },
    { qik: -2, size: 1 },
  ])
  table.add('Utz', { traits: ['Lithe', 'Disfigured'] })
  expect(block(table, 'Utz', 'Hurt levels')).toEqual([['Lithe', 'One fewer']])
  expect(
    totalOf(table.preview(rolling('ability', { who: 'Utz', characteristic: 'pre' }), { roll: [5] }), 'Total')
      ?.value,
  ).toBe(2)
  expect(
    offAndOn('aura-mutations', (one) =>
      texts(build(one, 'companion', ['Guardian Angel'])).includes('not to be had'),
    ),
  ).toEqual([false, true])
})

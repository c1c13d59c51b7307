import { describe, expect, test } from 'vitest'
import { create } from '#rules/game/creation/create'
import { Build } from '#shared/build'
import { type Figures, gains, Table, totalOf, warnings } from '../../../support/table'

/** Virtues and Flaws that pay, stake or cap something. The figures are those of the core book. */

const who = 'Ada'
const DART = { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 20 } as const
const maga = (traits: string[], figures: Figures = {}) => {
  const table = new Table({ aura: 0 })
  table.magus(who, { age: 40, traits, ...figures, scores: { Creo: 10, Ignem: 10, ...figures.scores } })
  return table
}
/** With Arts of 10 and a die of 5, the Casting Total is 25. */
const casting = (values) => ({ kind: 'roll', roll: 'casting', values: { who, ...DART, ...values } })
const cast = (table: Table, values) => table.play(casting(values), { roll: [5] })
const pawns = ({ effects }) => effects.reduce((sum, { op, by }) => sum - (op === 'vis' ? by : 0), 0)
const spells = (table: Table) =>
  [...table.who(who).spells.values()].map(({ name, level }) => `${name} ${level}`)

test('Boosted Magic takes a pawn and adds a botch die for each magnitude, and leaves the total alone', () => {
  const entry = cast(maga(['Boosted Magic']), { boosted: 4 })
  const totals = ['Casting Total', 'Botch dice'].map((label) => totalOf(entry, label)?.value)
  expect([pawns(entry), ...totals]).toEqual([4, 25, 5])
})

test.each([
  [11, false],
  [10, true],
  [14, true],
])('with Chaotic Magic, a spontaneous total of 12 for level %i is out of control: %s', (level, wild) =>
  expect(/Chaotic/.test(warnings(cast(maga(['Chaotic Magic']), { method: 'fatiguing', level })).join())).toBe(
    wild,
  ),
)

test('Magic Addiction asks for a roll against half the level', () =>
  expect(warnings(cast(maga(['Magic Addiction']), {})).join()).toMatch(/Concentration reaches 10/))

describe('Vis from the body', () => {
  const imbued = 'Imbued with the Spirit of Ignem'
  test.each([
    [{ level: 30 }, 3, 5],
    [{ level: 10 }, 0, 3],
    [{ level: 10, form: 'Aquam' }, 2, 1],
  ])(
    'three levels offered for the Ritual %j leave %i pawns to pay, and it tires by %i',
    (values, left, levels) => {
      const entry = cast(maga([imbued]), { method: 'ritual', applies: [`${imbued} #3`], ...values })
      expect([pawns(entry), totalOf(entry, 'Fatigue levels')?.value]).toEqual([left, levels])
    },
  )

  test.each([
    ['Leper Magus', 'light', 31, 4],
    ['Leper Magus #2', 'medium', 37, 7],
    ['Leper Magus #3', 'heavy', 43, 10],
    ['Leper Magus #4', 'incapacitating', 49, 13],
  ])('%s takes a %s wound for a total of %i with %i botch dice', (tick, severity, sum, dice) => {
    const table = maga(['Leper Magus'])
    const entry = cast(table, { applies: [tick] })
    expect(['Casting Total', 'Botch dice'].map((label) => totalOf(entry, label)?.value)).toEqual([sum, dice])
    expect([...table.who(who).wounds.values()]).toMatchObject([{ severity }])
  })

  test('a leper’s wound hinders a Ritual, and its spare pawns are lost', () => {
    const entry = cast(maga(['Leper Magus'], { scores: { 'Artes Liberales': 0 } }), {
      method: 'ritual',
      applies: ['Leper Magus #2'],
    })
    expect([pawns(entry), totalOf(entry, 'Casting Total')?.value]).toEqual([0, 22])
  })
})

describe('Corruption', () => {
  test.each([
    ['Corrupted Arts (Creo)', '', 38, { Creo: 5 }],
    ['Corrupted Arts', '', 36, { Ignem: 5 }],
    ['Corrupted Arts', '', 28, {}],
    ['Corrupted Arts', '', 39, {}],
    ['Corrupted Arts (Creo)', ' #2', 33, { Creo: -5 }],
    ['Corrupted Arts (Creo)', ' #2', 32, {}],
  ])('%s%s at level %i gives %j', (name, tick, level, xp) =>
    expect(gains(cast(maga([name]), { level, applies: [name + tick] }))).toEqual(xp),
  )

  test.each([
    ['', 28, 0, 5, true],
    ['', 25, 0, undefined, true],
    [' #2', 25, 1, -5, true],
    [' #2', 25, 0, undefined, false],
    [' #2', 22, 0, undefined, true],
  ])(
    'Corrupted Spells%s at level %i with mastery %i gives %s xp; still known: %s',
    (tick, level, mastery, xp, known) => {
      const table = maga(['Corrupted Spells'], { scores: { 'Mastery: Dart': mastery } })
      table.play({
        kind: 'sheet',
        who,
        puts: [{ list: 'spells', key: `dart ${level}`, value: { ...DART, level } }],
      })
      const entry = cast(table, { spell: 'Dart', level, applies: [`Corrupted Spells${tick}`] })
      expect([gains(entry)['Mastery: Dart'], spells(table).length > 0]).toEqual([xp, known])
    },
  )
})

test('Weak Magic Resistance takes no level off the Penetration', () => {
  const table = maga([])
  table.magus('Bo', { traits: ['Weak Magic Resistance (when wet)'], scores: { 'Parma Magica': 3 } })
  const entry = cast(table, { target: 'Bo' })
  expect(['Penetration Total', 'Penetration against'].map((label) => totalOf(entry, label)?.value)).toEqual([
    5, 25,
  ])
})

describe('Mercurian Magic', () => {
  test('brings a Wizard’s Vigil with each higher Ritual', () => {
    const table = maga(['Mercurian Magic'], { scores: { Creo: 40, Ignem: 40 } })
    for (const [name, level, ritual] of [
      ['Pyre', 25, true],
      ['Hearth', 20, true],
      ['Dart', 30, false],
      ['Sun', 30, true],
    ])
      table.spend({ kind: 'invent', who, spell: { ...DART, name, level, ritual } })
    expect(spells(table).filter((one) => one.includes('Vigil'))).toEqual([
      'Wizard’s Vigil 25',
      'Wizard’s Vigil 30',
    ])
  })

  test('gives it in the builder, outside the spell levels', () => {
    const build = Build.parse({
      template: 'magus',
      traits: [{ name: 'Mercurian Magic', kind: 'virtue' }],
      spells: { spells: [{ ...DART, ritual: true }] },
    })
    const { sheet, preview } = create(maga([]).world, build)
    expect(sheet.spells).toMatchObject([{ name: 'Dart' }, { name: 'Wizard’s Vigil', level: 20 }])
    expect(preview.budgets.find(({ id }) => id === 'spells')?.spent).toBe(20)
  })
})

test.each([
  ['Bonisagus', false],
  ['Criamon', true],
])('a Gorgiastic with Enigmatic Wisdom 4 gains from a teacher of %s: %s', (house, gained) => {
  const subject = 'Enigmatic Wisdom'
  const table = maga(['Gorgiastic'], { scores: { [subject]: 4 } })
  table.magus('Bo', { scores: { [subject]: 8 } })
  table.who('Bo').facts.house = house
  const { account } = table.preview({ kind: 'teach', who: 'Bo', subject, pupils: [who] })
  expect(account.gains.some((gain) => gain.who === who && gain.xp > 0)).toBe(gained)
})

test.each([
  [[], undefined, false],
  [[], { kind: 'bookLoss', fate: 'lost' }, true],
  [[], { kind: 'bookLoan', to: 'Durenmar' }, true],
  [['Magical Memory'], { kind: 'bookLoss', fate: 'lost' }, false],
])('with %j, after %j, a ritual lacks its Lab Text: %s', (traits, event, lacks) => {
  const table = maga(traits, { scores: { Corpus: 20, 'Magic Theory': 5 } })
  table.spend({ kind: 'longevity', who })
  const [book] = table.state.books.keys()
  if (event) table.play({ ...event, book })
  expect(
    warnings(table.preview({ kind: 'renewRitual', who }))
      .join()
      .includes('takes its Lab Text'),
  ).toBe(lacks)
})

test('a ritual knows its own Lab Text, whatever that and its fellows are called', () => {
  const table = maga([], { scores: { Corpus: 20, 'Magic Theory': 5 } })
  table.spend({ kind: 'longevity', who })
  table.spend({ kind: 'longevity', who })
  const [, book] = table.state.books.keys()
  const lacks = () =>
    warnings(table.preview({ kind: 'renewRitual', who }))
      .join()
      .includes('takes its Lab Text')
  table.state.books.set(book, { ...table.state.books.get(book), title: 'De Vita Longa' })
  expect(lacks()).toBe(false)
  table.play({ kind: 'bookLoss', fate: 'lost', book })
  expect(lacks()).toBe(true)
})

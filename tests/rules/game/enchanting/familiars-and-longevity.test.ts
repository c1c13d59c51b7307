import { describe, expect, test } from 'vitest'
import { enchanting } from '#rules/game/enchanting/topic'
import { reckon, term, total } from '#rules/engine/total'
import { Table, totalOf, warnings } from '../../../support/table'

const who = 'Darius'

/** His Creo Corpus Lab Total is this, and the covenant has vis to spare. */
const lab = (sum, figures = {}) => {
  const table = new Table({ aura: 0, magusLivingConditions: 0 })
  table.magus(who, { age: 34, scores: { Creo: sum - 15, Corpus: 5, 'Magic Theory': 10 }, ...figures })
  table.play({ kind: 'vis', art: 'Corpus', pawns: 90 })
  return table
}
const pawns = ({ effects }) => effects.reduce((sum, { op, by }) => sum - (op === 'vis' ? by : 0), 0)

describe('a Longevity Ritual', () => {
  test('of Lab Total 35 at 34 takes 7 pawns and gives 7', () => {
    const table = lab(35)
    expect([pawns(table.spend({ kind: 'longevity', who })), table.who(who).facts.longevity]).toEqual([7, 7])
    expect([...table.state.books.values()]).toMatchObject([
      { kind: 'labText', title: 'Darius’s Longevity Ritual' },
    ])
  })
  test.each([
    [29, {}, undefined],
    [35, {}, 4],
    [41, {}, 5],
    [41, { scores: { 'Second Sight': 1 } }, 9],
    [41, { kind: 'magus' }, 9],
    [61, { kind: 'magus', traits: ['Difficult Longevity Ritual'] }, 6],
  ])('of Lab Total %i for %j gives %s', (sum, figures, bonus) => {
    const table = lab(sum)
    table.add('Other', { age: 40, ...figures })
    const entry = table.spend({ kind: 'longevity', who, recipient: 'Other' })
    expect([table.who('Other').facts.longevity, entry.people, pawns(entry)]).toEqual([
      bonus,
      [who, 'Other'],
      bonus ? 8 : 0,
    ])
  })
  test('spent by a crisis raises a notice, and at 61 is renewed for 13 pawns and the first extra ones', () => {
    const table = lab(39, { age: 60 })
    expect(pawns(table.spend({ kind: 'longevity', who, extra: 2 }))).toBe(14)
    table.play({ kind: 'aging', who }, { aging: [1, 8], crisis: [1] })
    expect(enchanting.notices(table.world).map(({ text }) => text)).toEqual([
      'Darius’s Longevity Ritual is spent.',
    ])
    table.season += 4
    expect([pawns(table.play({ kind: 'renewRitual', who })), table.who(who).facts.longevity]).toEqual([15, 9])
    expect(enchanting.notices(table.world)).toEqual([])
  })
  test('typed on the sheet is remembered when it is spent', () => {
    const table = lab(30, { age: 60, longevity: 9 })
    table.play({ kind: 'aging', who }, { aging: [1, 8], crisis: [1] })
    expect(table.who(who).facts.longevity).toBe(0)
    table.play({ kind: 'renewRitual', who })
    expect(table.who(who).facts.longevity).toBe(9)
  })
  test('needs an age, and a renewal needs a ritual', () => {
    const table = lab(35, { age: undefined })
    expect(() => table.play({ kind: 'longevity', who })).toThrow('no year of birth')
    expect(() => table.play({ kind: 'renewRitual', who })).toThrow('No earlier ritual')
  })
})

describe('a familiar', () => {
  const cat = { name: 'Cat', might: 10, size: -2, technique: 'Creo', form: 'Corpus' }
  const bind = (table, more = {}) => table.spend({ kind: 'bindFamiliar', who, familiar: { ...cat, ...more } })

  test.each([
    [24, 0],
    [25, 1],
  ])('of Might 10 and Size −2 is level 25: Lab Total %i binds %i', (sum, bound) => {
    const table = lab(sum)
    expect([totalOf(bind(table), 'Level of the bond').value, table.who(who).familiar.size]).toEqual([
      25,
      bound,
    ])
  })
  test('costs 9 pawns at Lab Total 42, and 2 more to strengthen at 55', () => {
    const table = lab(42)
    expect(pawns(bind(table, { might: 15, gold: 3, silver: 1, bronze: 1 }))).toBe(9)
    const entry = table.spend({ kind: 'strengthenCords', who, gold: 3, silver: 1, bronze: 2, bonus: 13 })
    expect([pawns(entry), warnings(entry), totalOf(entry, 'cords').value]).toEqual([2, [], 50])
    expect(warnings(bind(lab(42), { gold: 3, bronze: 2 }))).toEqual([
      'Those cords cost 45 points, and the Lab Total is 42.',
    ])
  })
  test('has cords that count in botch dice, Soak, recovery and aging', () => {
    const table = lab(60, { age: 41 })
    bind(table, { gold: 3, bronze: 2 })
    const of = (name, base, tags = []) =>
      reckon(table.world.rules, name, total('', [term('', base)]), { who: table.who(who), tags }).value
    expect([
      of('botchDice', 5, ['laboratory']),
      of('botchDice', 2, ['laboratory']),
      of('botchDice', 5),
    ]).toEqual([2, 1, 5])
    expect([of('soak', 1), of('recovery', 1)]).toEqual([3, 3])
    expect(totalOf(table.play({ kind: 'aging', who }, { aging: [4] }), 'Aging Total').value).toBe(7)
  })
  test.each([
    ['Creo', 'Corpus', 10],
    ['Creo', 'Mentem', 5],
    ['Muto', 'Animal', 0],
  ])('bound with Creo Corpus gives a %s %s power +%i', (technique, form, bonus) => {
    const table = lab(30)
    const power = { spell: { name: 'Power', technique, form, level: 4 } }
    const plain = totalOf(table.preview({ kind: 'charge', who, name: 'Potion', power }), 'Lab Total').value
    bind(table)
    expect(totalOf(table.spend({ kind: 'empowerBond', who, power }), 'Lab Total').value).toBe(plain + bonus)
    expect(table.who(who).familiar.get('bond').powers).toHaveLength(1)
  })
  test('helps in the laboratory, for better or worse, until the bond ends', () => {
    const table = lab(30)
    const sum = () => totalOf(table.preview({ kind: 'longevity', who }), 'Lab Total').value
    table.play({ kind: 'familiar', who, familiar: { ...cat, helps: true, theory: 1 } })
    expect(sum()).toBe(28)
    table.play({ kind: 'familiar', who })
    expect(sum()).toBe(30)
  })
})

describe('several items in one season', () => {
  const item = (name, level) => ({
    name,
    parts: [{ material: 'wood', size: 'small' }],
    power: { spell: { name, technique: 'Creo', form: 'Corpus', level } },
  })
  const made = (table) =>
    [...table.state.devices].map(([id, { name }]) => [name, table.state.tallies.get(`charges ${id}`)])

  test.each([
    [49, 0],
    [50, 2],
  ])('lesser ones of levels 10 and 15, at Lab Total %i, make %i', (sum, many) => {
    const table = lab(sum)
    const entry = table.spend({ kind: 'lesser', who, ...item('Salve', 10), further: [item('Wand', 15)] })
    expect([table.state.devices.size, table.state.books.size, pawns(entry)]).toEqual([
      many,
      many,
      many ? 3 : 0,
    ])
  })

  test('charged ones share the charges by which the Lab Total passes both their levels', () => {
    const table = lab(38)
    table.spend({ kind: 'charge', who, ...item('Salve', 10), further: [item('Cordial', 15)] })
    expect(made(table)).toEqual([
      ['Salve', 2],
      ['Cordial', 1],
    ])
  })
})

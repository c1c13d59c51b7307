import { describe, expect, test } from 'vitest'
import { castingScore } from '#rules/game/magic/arts'
import { totalOf, warnings } from '../../../support/table'
import { device, METAL, spell, tableOf, valueOf, vis, who } from './support'

describe('Verditius', () => {
  const hephaestion = (traits, scores = {}, more = {}) =>
    tableOf(
      {
        counts: { int: 3 },
        scores: {
          Rego: 8,
          Terram: 16,
          'Magic Theory': 5,
          Philosophiae: 4,
          'Craft: Metalsmith': 8,
          ...scores,
        },
        traits: ['Verditius Magic', 'Puissant Terram', ...traits],
        ...more,
      },
      3,
    )

  test('a wand with the Ice rune costs 2 Vim and 1 Rego, doubles Rego, and adds 5 to the level', () => {
    const table = hephaestion(['Elder Runes'])
    const opened = table.spend({
      kind: 'openItem',
      who,
      name: 'Wand',
      parts: METAL,
      shapes: ['Wand/Staff'],
      elderRunes: ['Rego'],
    })
    expect(vis(opened)).toEqual({ Vim: -2, Rego: -1 })
    const power = { spell: spell('Rego', 'Terram', 30), concentration: true }
    const work = table.spend({
      kind: 'instil',
      who,
      item: 'Wand',
      power,
      bonuses: ['Wand/Staff: controlling things at a distance'],
    })
    // The book has 60, with a speciality in Terram.
    expect([valueOf(work), totalOf(work, 'Modified level').value, vis(work)]).toEqual([
      59,
      40,
      { Terram: -4 },
    ])
  })

  test('Elder Runes raise the vis limit to Magic Theory × Philosophiae', () => {
    const open = (traits) =>
      warnings(
        hephaestion(traits, { 'Craft: Metalsmith': 0 }).preview({
          kind: 'openItem',
          who,
          name: 'Cup',
          parts: [{ size: 'small', material: 'gold' }],
        }),
      )
    expect([open([]), open(['Verditius Elder Runes'])]).toEqual([
      [expect.stringContaining('can use 10 pawns')],
      [],
    ])
  })

  test('a tool for The Crystal Dart is of level 24, takes 3 pawns, and adds 6 to casting', () => {
    const table = hephaestion(
      ['Enchant Casting Tools', 'Hubris'],
      { Muto: 6 },
      { personality: { 'Hubris (pompous)': 2 } },
    )
    const dart = spell('Muto', 'Terram', 10, { name: 'The Crystal Dart', requisites: [] })
    table.who(who).spells.set('dart', dart)
    const score = () => castingScore(table.world, table.who(who), dart).value
    const before = score()
    const work = table.spend({
      kind: 'castingTool',
      who,
      spellName: dart.name,
      fast: true,
      copies: 3,
      castingBonus: 6,
    })
    expect([valueOf(work), totalOf(work, 'Level of the tool').value]).toEqual([
      6 + 19 + 3 + 5 + 3 + 4 + 2 + 2 + 8,
      24,
    ])
    expect([vis(work), score() - before]).toEqual([{ Terram: -3 }, 6])
  })

  test('a sword of quality takes a pawn, and its +4 is held to Philosophiae', () => {
    const table = hephaestion(['Items of Quality'], { Philosophiae: 3 })
    const work = table.spend({
      kind: 'qualityItem',
      who,
      name: 'Sword',
      quality: 'Sword: harming human and animal bodies',
    })
    expect([vis(work), device(table).quality.bonus]).toEqual([{ Vim: -1 }, 3])
  })

  const withWand = (level = 20) => {
    const table = hephaestion(['Reforging Enchanted Items'], { Vim: 1 })
    table.play({
      kind: 'item',
      device: { name: 'Wand', maker: who, powers: [{ spell: spell('Perdo', 'Animal', level) }] },
    })
    return table
  }
  const forge = (table, way, dice) =>
    table.spend({ kind: 'reforge', who, item: [...table.state.devices.keys()][0], way }, dice)

  test('a Rego Vim of 20 reforges a level 20 wand for 4 pawns, and the next try is against 40', () => {
    const table = withWand()
    const work = forge(table, 'reforge', { forge1: [3] })
    expect([valueOf(work), vis(work), device(table).capacity]).toEqual([20, { Vim: -4 }, 2 + 4])
    expect(totalOf(forge(table, 'reforge', { forge1: [3] }), 'against 40').value).toBe(23)
    expect(device(table).powers).toEqual([])
  })

  test('smelting loses at least a pawn, and a broken item is repaired', () => {
    const smelted = withWand(25)
    expect([vis(forge(smelted, 'smelt', { forge1: [5] })), device(smelted).lost.how]).toEqual([
      { Animal: 2 },
      'Smelted',
    ])
    const broken = withWand(15)
    broken.play({ kind: 'item', id: 'Wand', lost: true })
    forge(broken, 'repair', { craft: [2], forge1: [2] })
    expect(device(broken).lost).toBeDefined()
    forge(broken, 'repair', { craft: [2], forge1: [3] })
    expect(device(broken).lost).toBeUndefined()
  })

  test('the tin magpie has Might 11, is built at 8, 10 and 13, and opens for 11 pawns', () => {
    const table = tableOf({
      counts: { int: 3 },
      scores: { 'Craft Automata': 2, 'Magic Theory': 6 },
      traits: ['Craft Automata'],
    })
    const work = (die) =>
      table.spend(
        { kind: 'automaton', who, name: 'Magpie', material: 'baseMetal', size: -4 },
        die && { build: [die] },
      )
    expect([3, 4, 6].map((die) => totalOf(work(die), 'against 11').value)).toEqual([8, 10, 13])
    expect([vis(work()), device(table).capacity]).toEqual([{ Vim: -11 }, 11])
  })

  test('an attuned item holds Arts + Philosophiae + Craft, takes Hubris, and is severed against 10 + its pawns', () => {
    const table = hephaestion(['Item Attunement', 'Hubris'], {}, { personality: { Hubris: 3 } })
    const open = () => table.spend({ kind: 'openAttuned', who, name: 'Crown', pawns: 5 })
    expect([totalOf(open(), 'Most pawns').value, totalOf(open(), 'Most pawns').value]).toEqual([36, 36])
    const instil = () =>
      valueOf(
        table.preview({ kind: 'instil', who, item: 'Crown', power: { spell: spell('Rego', 'Terram', 10) } }),
      )
    const tied = instil()
    expect(
      totalOf(table.spend({ kind: 'sever', who, item: 'Crown' }, { sever: [9] }), 'against 20').value,
    ).toBe(20)
    expect(tied - instil()).toBe(3)
  })

  test('a captive creature gives a pawn for each point of Rego Vim and Hubris over its Might', () => {
    const table = hephaestion(['Bind Magical Creatures', 'Hubris'], {
      Vim: 5,
      Animal: 2,
      'Craft: Metalsmith': 0,
    })
    const work = table.spend({
      kind: 'openItem',
      who,
      name: 'Wand',
      parts: METAL,
      creature: { might: 15, art: 'Animal' },
    })
    expect(vis(work)).toEqual({ Vim: -(10 - (8 + 2 + 3 + 5 + 3 + 1 - 15)) })
  })
})

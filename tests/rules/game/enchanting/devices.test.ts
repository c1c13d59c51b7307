import { describe, expect, test } from 'vitest'
import { spellIn } from '#rules/game/laboratory/invent'
import { chargesLeft } from '#rules/game/enchanting/devices'
import { modifiedLevel } from '#rules/game/enchanting/powers'
import { withAttunement } from '#rules/game/enchanting/talismans'
import { castingScore } from '#rules/game/magic/arts'
import { offersFor } from '#rules/game/seasons/offers'
import { pawnsIn } from '#rules/engine/state'
import { reckon, total } from '#rules/engine/total'
import { Power } from '#shared/enchantments'
import { Table, totalOf, warnings } from '../../../support/table'

const agony = { name: 'Agony of the Beast', technique: 'Perdo', form: 'Animal', level: 15 }
const effect = (level, more = {}) => ({ spell: { ...agony, name: `Effect ${level}`, level }, ...more })
const part = (size, material) => ({ size, material })
const DESTROY = 'Wand/Staff: destroying things at a distance'
const BONE = 'Animal Bone: harming or destroying animals'
const who = 'Mari'

/** Mari's Perdo Animal Lab Total is this, with no aura, and the covenant has vis to spare. */
const lab = (total, { theory = 6, scores = {}, ...figures } = {}) => {
  const table = new Table({ aura: 0 })
  table.magus(who, {
    scores: { Perdo: total - theory - 5, Animal: 5, 'Magic Theory': theory, ...scores },
    ...figures,
  })
  for (const art of ['Vim', 'Animal', 'Perdo']) table.play({ kind: 'vis', art, pawns: 50 })
  return table
}
const spent = ({ effects }) =>
  Object.fromEntries(effects.filter(({ op }) => op === 'vis').map(({ art, by }) => [art, -by]))
const last = (table) => [...table.state.devices.values()].at(-1)
const lastText = (table) => [...table.state.books.keys()].at(-1)
const open = (table, parts, more = {}) =>
  table.spend({ kind: 'openItem', who, name: 'Item', parts, shapes: ['Wand/Staff'], ...more })
const instil = (table, power, more = {}) => table.spend({ kind: 'instil', who, item: 'Item', power, ...more })
const charge = (table, level, more = {}) =>
  table.spend({ kind: 'charge', who, name: 'Arrows', power: effect(level), ...more })
const lesser = (table, power, more = {}) =>
  table.spend({ kind: 'lesser', who, name: 'Wand', parts: [part('small', 'wood')], power, ...more })
const labTotal = (entry) => totalOf(entry, 'Lab Total').value

describe('the core book’s wand of Agony of the Beast', () => {
  const mari = () => {
    const table = new Table({ aura: 5 })
    table.magus(who, {
      counts: { int: 3 },
      scores: { Perdo: 12, Animal: 7, 'Magic Theory': 4 },
      traits: ['Puissant Perdo'],
    })
    table.who(who).spells.set('agony', { ...agony, requisites: [] })
    for (const art of ['Perdo', 'Animal']) table.play({ kind: 'vis', art, pawns: 1 })
    return table
  }
  test('as a charged item has six charges, for no vis', () => {
    const table = mari()
    const entry = charge(table, 15, { power: { spell: agony }, bonuses: [DESTROY] })
    expect([
      labTotal(entry),
      chargesLeft(table.state, [...table.state.devices.keys()][0]),
      spent(entry),
    ]).toEqual([41, 6, {}])
  })
  test('as a lesser item with 24 uses is level 20, one season and two pawns; bone would add nothing', () => {
    const table = mari()
    const entry = lesser(table, { spell: agony, uses: 'twentyFour' }, { bonuses: [DESTROY, BONE] })
    expect([labTotal(entry), spent(entry), warnings(entry)]).toEqual([41, { Animal: 1, Perdo: 1 }, []])
    expect(last(table)).toMatchObject({ capacity: 4, holder: who, powers: [{ level: 20, pawns: 2 }] })
  })
  test('cannot be level 21', () => {
    const table = lab(41)
    expect(warnings(lesser(table, effect(21)))).toEqual(['Lab Total 41 must reach twice the level, 42.'])
    expect(table.state.devices.size).toBe(0)
  })
})

test.each([
  [-1, undefined],
  [0, 1],
  [1, 1],
  [5, 1],
  [6, 2],
])('a Lab Total %i over the level gives %s charges', (over, charges) => {
  expect(totalOf(charge(lab(20 + over), 20), 'Charges')?.value).toBe(charges)
})

test('total 32 and level 20 give 3 charges unaided, and 7 from the Lab Text, which teaches no spell', () => {
  const table = lab(32)
  expect(totalOf(charge(table, 20), 'Charges').value).toBe(3)
  const text = lastText(table)
  expect(spellIn(table.state.books.get(text))).toBeUndefined()
  expect(totalOf(charge(table, 20, { text }), 'Charges').value).toBe(7)
  expect(table.state.books.size).toBe(1)
  expect(warnings(lesser(table, effect(20), { text }))).toEqual([
    'That Lab Text is for another kind of work: charged item.',
  ])
})

test.each([
  [{ uses: 'unlimited', penetration: 4 }, 32],
  [{ uses: 'fifty', penetration: 1 }, 27],
  [{ concentration: true, restricted: true, fast: true, linked: true, environmental: true }, 39],
  [{ uses: 'constant', environmental: true }, 24],
  [{ uses: 'constant', spell: { ...agony, level: 20, duration: 'Momentary' } }, 34],
])('level 20 with %j is level %i', (more, level) => {
  expect(modifiedLevel(new Table().world.rules, Power.parse(effect(20, more))).value).toBe(level)
})

describe('opening', () => {
  const staff = [part('large', 'wood'), part('tiny', 'baseMetal'), part('tiny', 'semiPreciousGem')]
  test.each([
    [[part('large', 'wood')], 'highest', 8],
    [[part('small', 'silver')], 'highest', 12],
    [[part('huge100', 'cloth')], 'highest', 7],
    [staff, 'highest', 12],
    [staff, 'sum', 25],
  ])('%j by the %s takes %i pawns of Vim', (parts, compound, pawns) => {
    const table = lab(30)
    expect([spent(open(table, parts, { compound })), last(table).capacity]).toEqual([{ Vim: pawns }, pawns])
  })
  test('Magic Theory limits the vis and the parts', () => {
    expect(warnings(open(lab(30, { theory: 5 }), [part('small', 'silver')]))).toEqual([
      'Mari can use 10 pawns in a season, and this takes 12.',
    ])
    expect(warnings(open(lab(30, { theory: 2 }), staff))).toContain('Mari can join 2 parts in one item.')
  })
  test('a Waster of Vis spends 16 pawns for 12', () => {
    const table = lab(30, { traits: ['Waster of Vis'] })
    expect([spent(open(table, [part('small', 'silver')])), last(table).capacity]).toEqual([{ Vim: 16 }, 12])
  })
})

describe('instilling', () => {
  const dagger = (total, figures) => {
    const table = lab(total, figures)
    open(table, [part('small', 'silver')])
    return table
  }
  test('level 32 pays its 4 pawns in the first season, and leaves the effect and a Lab Text in the last', () => {
    const table = dagger(44)
    const power = effect(20, { uses: 'unlimited', penetration: 4 })
    const first = instil(table, power)
    expect([spent(first), first.account.seasonsLeft]).toEqual([{ Animal: 4 }, 2])
    const [offer] = offersFor({ ...table.world, who: table.who(who), text: 'instil', others: [] }).offers
    expect([offer.title, offer.seasons]).toEqual(['Instilling Effect 20 in Item', 2])
    expect([spent(table.spend(offer.activity)), last(table).powers]).toEqual([{}, []])
    instil(table, power)
    expect(last(table).powers).toMatchObject([{ level: 32, spell: { level: 20 } }])
    expect([
      table.who(who).projects.size,
      table.state.books.size,
      pawnsIn(table.state, 'covenant', 'Animal'),
    ]).toEqual([0, 1, 46])
  })
  test.each([21, 30])('a silver dagger with 10 pawns in it has no room for level %i', (level) => {
    const table = dagger(100)
    instil(table, effect(50))
    instil(table, effect(49))
    expect(warnings(instil(table, effect(level)))).toEqual(['Item has room for 2 pawns, and this takes 3.'])
  })
  test('a season planned after the work is done spends nothing', () => {
    const table = dagger(40)
    instil(table, effect(20))
    expect([spent(instil(table, effect(20))), last(table).powers.length]).toEqual([{}, 1])
    expect(spent(instil(table, effect(20, { trigger: 'a second word' })))).toEqual({ Animal: 2 })
  })
  test('a side effect from the first season of an experiment stays with the finished effect', () => {
    const table = dagger(30)
    const work = { kind: 'instil', who, item: 'Item', power: effect(20) }
    table.spend({ ...work, experiment: true }, { experiment: [2], result: [5], 'result.sideEffect': [1] })
    table.spend(work)
    expect(last(table).powers[0].spell.notes).toMatch(/side effect/i)
  })
  test('an expiry multiplies the excess, but makes nothing possible', () => {
    expect(instil(dagger(33), effect(30, { expiry: 'seven' })).account.seasonsLeft).toBe(1)
    const none = instil(dagger(30), effect(30, { expiry: 'one' }))
    expect([warnings(none), spent(none)]).toEqual([['Lab Total 30 must exceed the level, 30.'], {}])
  })
  test('several effects share a season, and each then adds 1, unless magic is Disjointed', () => {
    const after = (traits) => {
      const table = dagger(30, { traits })
      expect(spent(instil(table, effect(5), { more: [effect(10)] }))).toEqual({ Animal: 2 })
      return labTotal(instil(table, effect(12), { similar: 25 }))
    }
    expect([after([]), after(['Disjointed Magic'])]).toEqual([37, 30])
  })
  test('+3 and +5 with Magic Theory 6 give 6', () => {
    expect(labTotal(charge(lab(30), 5, { bonuses: ['Agate: air', 'Bell: warning'] }))).toBe(36)
  })
  test('Weak Enchanter halves again what a Deficiency has halved', () => {
    expect(labTotal(charge(lab(25, { traits: ['Deficient Animal', 'Weak Enchanter'] }), 5))).toBe(6)
  })
  test('a Verditius saves vis by Craft, and adds Craft and runes', () => {
    const table = lab(30, {
      theory: 8,
      scores: { 'Craft: Silver': 5, Philosophiae: 2 },
      traits: ['Verditius Magic'],
    })
    expect(spent(open(table, [part('small', 'silver')], { craft: 'Craft: Silver' }))).toEqual({ Vim: 7 })
    expect([labTotal(instil(table, effect(10), { bonuses: [DESTROY] })), last(table).capacity]).toEqual([
      41, 12,
    ])
  })
})

describe('Darius’s talisman', () => {
  const attuned = () => {
    const table = lab(37, { theory: 4 })
    expect(spent(open(table, [part('large', 'wood')]))).toEqual({ Vim: 8 })
    expect(warnings(table.spend({ kind: 'attune', who, item: 'Item' }))).toEqual([])
    return table
  }
  test('adds 5 to the Lab Total, and its attunement makes a Casting Score of 37 into 41', () => {
    const table = attuned()
    const entry = instil(table, effect(15, { uses: 'fifty' }), { attunements: [DESTROY] })
    expect([labTotal(entry), warnings(entry)]).toEqual([42, []])
    table.who(who).counts.set('sta', 4)
    const score = (world) => castingScore(world, table.who(who), agony).value
    expect([score(table.world), score(withAttunement(table.world, last(table).attunements[0]))]).toEqual([
      37, 41,
    ])
  })
  test('adds only its best fitting attunement to a casting', () => {
    const table = attuned()
    for (const name of [DESTROY, 'Wand/Staff: repelling things'])
      table.spend({ kind: 'openTalisman', who, pawns: 1, attunements: [name] })
    const bonus = (...tags) =>
      reckon(table.world.rules, 'castingScore', total('', []), { who: table.who(who), tags }).value
    expect([bonus('casting'), bonus('talisman'), bonus('talisman repel'), bonus('talisman fire')]).toEqual([
      0, 4, 2, 0,
    ])
  })
  test('opens in stages, up to the best Technique and Form, with one attunement a season', () => {
    const table = attuned()
    for (const pawns of [8, 8, 8])
      expect(warnings(table.spend({ kind: 'openTalisman', who, pawns }))).toEqual([])
    const attunements = [DESTROY, 'Wand/Staff: repelling things']
    expect(warnings(table.spend({ kind: 'openTalisman', who, pawns: 2, attunements }))).toEqual([
      'Mari’s talisman can hold 33 pawns, and this makes 34.',
      'This season opens 1 attunement.',
    ])
  })
})

test('an investigation finds one power a roll, the weakest first', () => {
  const table = lab(20, { theory: 5, scores: { Intellego: 10, Vim: 5 } })
  const powers = [30, 10, 20].map((level) => effect(level, { unknown: true }))
  table.play({ kind: 'item', device: { name: 'Item', kind: 'invested', powers } })
  const known = () => last(table).powers.flatMap(({ unknown, level }) => (unknown ? [] : level))
  const entry = table.spend({ kind: 'investigate', who, item: 'Item' }, { investigation1: [5] })
  expect([known(), entry.account.rolls.length]).toEqual([[10], 2])
  table.spend({ kind: 'investigate', who, item: 'Item' }, { investigation1: [2], investigation2: [9] })
  expect(known()).toEqual([10, 20])
})

test('an item is found, handed over, used, lost and recovered', () => {
  const table = lab(20)
  table.play({ kind: 'item', device: { name: 'Salve', kind: 'charged', charges: 3 } })
  const [id] = table.state.devices.keys()
  const held = () => table.sheet(who).blocks.find(({ title }) => title === 'Enchanted devices')?.rows
  expect(table.play({ kind: 'item', id, holder: who }).account.summary).toBe(
    'Salve: passes from the covenant to Mari',
  )
  table.play({ kind: 'item', id, used: 2 })
  expect(held()).toEqual([['Salve', 'Charged item · 1 charge left']])
  expect(warnings(table.preview({ kind: 'item', id, used: 2 }))).toEqual(['Salve has 1 charge left.'])
  table.play({ kind: 'item', id, lost: true })
  expect(held()).toBeUndefined()
  table.play({ kind: 'item', id, lost: false })
  expect(held()).toHaveLength(1)
  expect(() => table.play({ kind: 'item', id: 'Sword', used: 1 })).toThrow('not in the saga')
})

import { describe, expect, test } from 'vitest'
import { agingPace } from '#rules/game/aging/aging-roll'
import { scoreInUse } from '#rules/game/characters/scores'
import { castingScore } from '#rules/game/magic/arts'
import { offeredKinds } from '#rules/game/seasons/offered'
import { offersFor } from '#rules/game/seasons/offers'
import { yearlyWarping } from '#rules/game/warping/yearly'
import { ARTS } from '#shared/arts'
import { newSaga, season } from '../../../support/saga'
import { Table, totalOf, warnings } from '../../../support/table'

const who = 'Maga'
const tableOf = (figures, aura = 0) => {
  const table = new Table({ aura })
  table.magus(who, figures)
  for (const art of ARTS) table.play({ kind: 'vis', art, pawns: 99 })
  return table
}
const vis = ({ effects }) =>
  Object.fromEntries(effects.filter(({ op }) => op === 'vis').map(({ art, by }) => [art, by]))
const labOf = (resolved) => totalOf(resolved, 'Lab Total').value
const device = (table) => [...table.state.devices.values()].at(-1)
const spell = (technique, form, level, more = {}) => ({
  name: `Effect ${level}`,
  technique,
  form,
  level,
  ...more,
})
const METAL = [{ size: 'small', material: 'baseMetal' }]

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
    expect([labOf(work), totalOf(work, 'Modified level').value, vis(work)]).toEqual([59, 40, { Terram: -4 }])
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
    expect([labOf(work), totalOf(work, 'Level of the tool').value]).toEqual([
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
    expect([vis(work), device(table).notes]).toEqual([{ Vim: -1 }, expect.stringContaining('+3')])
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
    expect([labOf(work), vis(work), device(table).capacity]).toEqual([20, { Vim: -4 }, 2 + 4])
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
      labOf(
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

describe('alchemy', () => {
  const RUFUS = {
    counts: { int: 3 },
    scores: { Creo: 15, Vim: 7, Ignem: 19, 'Magic Theory': 7 },
    traits: ['Hermetic Alchemy'],
  }
  const vessel = ['Coral, red: countering demons']

  test('Rufus has 44, for five pawns of Vim or three of Ignem', () => {
    const extract = (form) => tableOf(RUFUS, 5).preview({ kind: 'extract', who, form, vessel })
    expect([labOf(extract('Vim')), vis(extract('Vim')), vis(extract('Ignem'))]).toEqual([
      44,
      { Vim: 5 },
      { Ignem: 3 },
    ])
    expect(warnings(extract('Ignem'))).toEqual([])
  })

  test('Desperata’s ritual of 15 becomes 17, and with two more ingredients 19', () => {
    const table = tableOf({
      age: 53,
      longevity: 15,
      scores: { 'Magic Theory': 5 },
      traits: ['Hermetic Alchemy', 'Lesser Elixir'],
    })
    const add = (ingredient, discovered) => table.spend({ kind: 'elixir', who, ingredient, discovered })
    expect([vis(add('Bloodstone: blood and wounds')), table.who(who).facts.longevity]).toEqual([
      { Corpus: -11 },
      17,
    ])
    add('Amber: Corpus')
    add('Aloe: friendship', true)
    expect(table.who(who).facts.longevity).toBe(19)
  })

  test('tending an extraction makes 11 days away into 18, which cost 26', () => {
    const table = tableOf({ ...RUFUS, traits: [...RUFUS.traits, 'Philosophic Alchemy (major)'] }, 5)
    const invent = (daysLost) =>
      labOf(table.preview({ kind: 'invent', who, spell: spell('Creo', 'Ignem', 10), daysLost }))
    const usual = invent()
    table.play({ kind: 'ferment', who })
    expect([invent(), invent(11)]).toEqual([usual, usual - 26])
  })

  test('the Minor Virtue gives its vis after four seasons, and only once', async () => {
    const { call, add, closeYear } = await newSaga()
    await call('journal.record', { event: { kind: 'covenant', set: { aura: 5 } } })
    const traits = ['Hermetic Alchemy', 'Philosophic Alchemy'].map((name) => ({
      name,
      kind: 'virtue',
      size: 'minor',
    }))
    const id = await add('Rufus', { facts: { kind: 'magus' }, scores: RUFUS.scores, traits })
    await call('journal.record', { event: { kind: 'ferment', who: id, bonuses: vessel } })
    await closeYear()
    await closeYear()
    const entries = await call('journal.list', { kinds: ['fermenting'] })
    const finished = entries.filter(({ account }) => account.summary.includes('finished'))
    expect([entries.length, finished.map((entry) => entry.season)]).toEqual([4, [season('Winter 1220')]])
    expect(JSON.stringify(finished)).toContain('5 Vim')
  })
})

describe('astrology', () => {
  const astra = (...traits) =>
    tableOf({
      counts: { int: 3 },
      scores: { 'Artes Liberales': 6, Rego: 20, Mentem: 14, 'Magic Theory': 5 },
      traits,
    })
  const invent = { kind: 'invent', who, spell: spell('Rego', 'Mentem', 20), horoscope: 4 }

  test('Astra’s +4 needs 12: a 7 has it, a 2 does not, a day away loses it, and a botch wastes the season', () => {
    const cast = (horoscope, more = {}) =>
      labOf(astra('Celestial Magic').preview({ ...invent, ...more }, { horoscope }))
    expect([cast([7]), cast([2]), cast([7], { daysLost: 1 })]).toEqual([46, 42, 42])
    const table = astra('Celestial Magic')
    table.spend(invent, { horoscope: [0], 'horoscope.botch': [0, 3, 3, 3] })
    expect(table.who(who).spells.size).toBe(0)
    expect(warnings(astra('Planetary Magic').preview(invent, { horoscope: [7] }))).toEqual([
      expect.stringContaining('Celestial Magic'),
    ])
  })

  test('Celestial Magic takes the bonus off an opening, and a link to one’s talisman adds 6', () => {
    const table = astra('Celestial Magic')
    expect(
      vis(
        table.spend({ kind: 'openItem', who, name: 'Wand', parts: METAL, horoscope: 4 }, { horoscope: [7] }),
      ),
    ).toEqual({ Vim: -6 })
    expect(
      labOf(
        table.preview({ kind: 'instil', who, item: 'Wand', power: { spell: invent.spell }, linkedBy: 4 }),
      ),
    ).toBe(48)
  })

  test('a periapt has the charges of a Lab Text, up to five times astronomy in level', () => {
    const charges = (level) =>
      totalOf(
        astra('Periapt').preview(
          {
            kind: 'charge',
            who,
            name: 'Amulet',
            power: { spell: spell('Rego', 'Mentem', level) },
            periapt: true,
          },
          { periapt: [2] },
        ),
        'Charges',
      ).value
    expect([charges(30), charges(35)]).toEqual([9, 2])
  })
})

test('Numera’s Rote Lab Total is 50, and allows level 10', () => {
  const table = tableOf(
    {
      counts: { int: 3 },
      scores: { Creo: 14, Ignem: 12, 'Magic Theory': 6, 'Artes Liberales': 6 },
      traits: ['Hermetic Numerology'],
    },
    5,
  )
  const rote = (level) =>
    table.preview({
      kind: 'invent',
      who,
      spell: spell('Creo', 'Ignem', level),
      rote: true,
      numerologistsBook: 'lesser',
    })
  expect([labOf(rote(10)), warnings(rote(10)), warnings(rote(15))]).toEqual([
    50,
    [],
    [expect.stringContaining('level 10 at most')],
  ])
})

const SCORES = { 'Magic Theory': 4, 'Magic Lore': 6, 'Faerie Magic': 7, Heartbeast: 5 }
// prettier-ignore
test.each([
  ['Hermetic Theurgy', { realmLore: 'Magic Lore', names: 9 }, 4 + 6 + 4],
  ['Hermetic Synthemata', { inPlaceOfTheory: 'Magic Lore', nameHiding: 5 }, 6 - 5],
  ['Faerie Magic', { inPlaceOfTheory: 'Faerie Magic' }, 7],
  ['Sensory Magic', { spell: spell('Perdo', 'Mentem', 5, { target: 'Sound' }) }, 4 + 5],
  ['Sensory Magic', { spell: spell('Intellego', 'Vim', 5, { target: 'Vision' }) }, 4 + 5],
  ['Sensory Magic', {}, 4],
])('%s with %j gives a Lab Total of %i', (virtue, more, expected) =>
  expect(labOf(tableOf({ scores: SCORES, traits: [virtue] }).preview({ kind: 'invent', who, spell: spell('Muto', 'Vim', 5), ...more }))).toBe(expected),
)

test('three charms of two categories add 10, and Inscription on the Soul doubles the pace', () => {
  const table = tableOf({
    scores: { ...SCORES, Muto: 20 },
    traits: ['Symbolic Magic', 'Inscription on the Soul'],
  })
  table.play({ kind: 'item', holder: who, device: { name: 'Body', capacity: 15, talismanOf: who } })
  const work = table.spend({
    kind: 'instil',
    who,
    item: 'Body',
    power: { spell: spell('Muto', 'Vim', 30) },
    charms: 3,
    charmCategories: 2,
  })
  expect([labOf(work), [...table.who(who).projects.values()][0].points]).toEqual([24 + 5 + 10, 18])
})

describe('Merinita', () => {
  test('Becoming is capped by Warping × Faerie Magic, and a Major Ordeal takes off 45 and then 30', () => {
    const table = tableOf({
      age: 100,
      counts: { warping: 50 },
      scores: { ...SCORES, Muto: 30, Corpus: 20 },
      traits: ['Becoming'],
    })
    const become = (part, more) =>
      table.spend({ kind: 'become', who, part, technique: 'Muto', form: 'Corpus', ...more })
    const body = become('body', { ordeal: 'majorOrdeal', flaw: 'Blatant Gift' })
    expect([labOf(body), totalOf(body, 'Level of').value, table.who(who).facts.ageless]).toEqual([
      28,
      65 - 45,
      true,
    ])
    expect(totalOf(become('spirit'), 'Level of').value).toBe(5)
    expect(table.who(who).facts.might).toBe(14)
  })

  test('awakening a beast of Might 5 and Size −3 is level 15, and a vast aura of 5 is 50', () => {
    const table = tableOf({
      scores: { 'Nature Lore': 4, Creo: 10 },
      traits: ['Nature Lore (forest)', 'Awakening', 'Wilding'],
    })
    const awaken = (more) =>
      table.preview({ kind: 'awaken', who, name: 'It', technique: 'Creo', form: 'Animal', aura: 5, ...more })
    const [beast, wind] = [awaken({ might: 5, size: -3 }), awaken({ size: 5 })]
    expect([beast, wind].map((one) => [totalOf(one, 'Level').value, vis(one)])).toEqual([
      [15, { Animal: -4 }],
      [50, {}],
    ])
    const wild = table.preview({ kind: 'wilding', who, form: 'Herbam' })
    expect([totalOf(wild, 'wild vis').value, vis(wild)]).toEqual([8, {}])
  })
})

test('Criamon’s stations stop aging for a Warping Point a year, and put Enigmatic Wisdom for Medicine', () => {
  const table = tableOf({
    age: 60,
    scores: { 'Enigmatic Wisdom': 5, Chirurgy: 6 },
    traits: ['Perfect Tool', 'Spiritual Nourishment'],
  })
  const [{ world }, maga] = [table, table.who(who)]
  expect([agingPace(world, maga), yearlyWarping(world, maga).value]).toEqual([0, 1])
  expect(['Medicine', 'Chirurgy'].map((ability) => scoreInUse(world.rules, maga, ability).value)).toEqual([
    5, 6,
  ])
})

test.each([
  [
    'Heartbeast',
    { kind: 'bindFamiliar', familiar: { name: 'Cat', technique: 'Rego', form: 'Animal' } },
    'cannot bind',
  ],
  [
    'Averse to Risk',
    { kind: 'invent', spell: spell('Creo', 'Vim', 5), experiment: true },
    'never experiments',
  ],
  ['Prone to Chance', { kind: 'invent', spell: spell('Creo', 'Vim', 5) }, 'must experiment'],
])('%s warns of what it forbids', (trait, work, words) =>
  expect(warnings(tableOf({ traits: [trait] }).preview({ who, ...work })).join()).toContain(words),
)

test('a Mystery’s work is offered only where someone has it, and each of its offers can be weighed', () => {
  expect(offeredKinds(tableOf({}).world)).not.toContain('elixir')
  const traits = [
    'Lesser Elixir',
    'Items of Quality',
    'Automata',
    'Item Attunement',
    'Becoming',
    'Awakening',
    'Wilding',
  ]
  const table = tableOf({ age: 40, longevity: 5, house: 'Verditius', traits })
  const kindOf = (text) =>
    offersFor({ ...table.world, who: table.who(who), text, others: [] }).offers[0].activity.kind
  expect(
    ['elixir', 'quality', 'automaton', 'attuned', 'become', 'awaken', 'wilding', 'initiate runes'].map(
      kindOf,
    ),
  ).toEqual(['elixir', 'qualityItem', 'automaton', 'openAttuned', 'become', 'awaken', 'wilding', 'initiate'])
})

import { describe, expect, test } from 'vitest'
import { lotsIn } from '#rules/house-rules/nova-semitae/flavoured-lots'
import { pawnsIn } from '#rules/engine/state'
import { newSaga } from '../../support/saga'
import { offAndOn, roll, rowsOf, under } from './support'
import { totalOf, warnings } from '../../support/table'

const who = 'Ada'
const cast = (table, values, dice = {}) => roll(table, 'casting', { who, level: 10, ...values }, dice)

describe('take 5', () => {
  const RULE = 'nova-semitae.take-five'
  const taking = (die) => (table) => roll(table, 'ability', { die, takeFive: true }, { roll: [2] })
  test('a simple die counts 5, as a named term', () => {
    expect(offAndOn(RULE, taking('simple')).map((one) => totalOf(one, 'Total').terms)).toEqual([
      [{ label: 'Simple die (2)', value: 2 }],
      [{ label: 'Take 5', value: 5, tag: 'house rule' }],
    ])
  })
  test('a stress die is still rolled', () => {
    const result = taking('stress')(under([RULE]))
    expect([totalOf(result, 'Total').value, warnings(result).length]).toEqual([2, 1])
  })
})

describe('flavoured vis', () => {
  const RULE = 'nova-semitae.flavoured-vis'
  const about = 'summon spirits'
  const dust = {
    kind: 'flavouredVis',
    name: 'Dust',
    art: 'Mentem',
    pawns: 2,
    flavours: [{ purpose: about, worth: 3 }],
  }
  const stocked = (more = {}) => {
    const table = under([RULE], { aura: 0 })
    table.magus(who, { scores: { Rego: 5, Mentem: 15 } })
    table.play({ ...dust, ...more })
    return { table, lot: lotsIn(table.state)[0].id }
  }
  const held = ({ state }) => [lotsIn(state)[0].pawns, pawnsIn(state, 'covenant', 'Mentem')]

  test('is refused without the rule', () => {
    expect(() => under([]).play(dust)).toThrow('Switch it on')
  })
  test.each([
    [{}, about, 3],
    [{}, 'Summoning spirits', 3],
    [{}, 'lies', 1],
    [{ only: true }, about, 3],
    [{ only: true }, 'lies', 0],
    [{ art: undefined }, about, 3],
    [{ art: undefined }, 'lies', 0],
  ])('a pawn of %j spent on %s is worth %i, by hand or in a spell', (more, purpose, worth) => {
    const { table, lot } = stocked(more)
    expect(totalOf(table.play({ kind: 'spendFlavoured', lot, pawns: 1, purpose }), 'Worth').value).toBe(worth)
    const spell = cast(table, { technique: 'Rego', form: 'Mentem', about: purpose, flavouredLot: lot })
    expect([totalOf(spell, 'Score').value, totalOf(spell, 'Botch').value]).toEqual([20 + 2 * worth, 2])
    expect(held(table)).toEqual([0, 0])
  })
  test('pays for a Ritual', () => {
    const { table, lot } = stocked()
    const values = { method: 'ritual', technique: 'Rego', form: 'Mentem', level: 30, about }
    expect(warnings(cast(table, { ...values, flavouredLot: lot, flavouredPawns: 2 }, { roll: [9] }))).toEqual(
      [],
    )
    expect(held(table)).toEqual([0, 0])
  })
  test('one pawn stands for the three of a season’s study that concerns its purpose', () => {
    const { table } = stocked()
    expect(warnings(table.play({ kind: 'studyVis', who, art: 'Mentem', about }, { study: [5] }))).toEqual([])
    expect(held(table)).toEqual([1, 1])
  })
  test('ordinary spending takes plain pawns first, and says when it takes flavoured ones', () => {
    const { table } = stocked()
    table.play({ kind: 'vis', art: 'Mentem', pawns: 3 })
    expect(warnings(table.play({ kind: 'vis', art: 'Mentem', pawns: -3 }))).toEqual([])
    expect(warnings(table.play({ kind: 'vis', art: 'Mentem', pawns: -1 }))).toEqual([
      'This takes 1 pawn of Dust as ordinary Mentem vis.',
    ])
    table.play({ kind: 'vis', art: 'Mentem', pawns: 3 })
    expect(held(table)).toEqual([1, 4])
  })
  test('a recount after a casting in the same season stands', async () => {
    const { call, add } = await newSaga({ rules: [RULE] })
    await call('journal.record', { event: dust })
    const [lot] = await call('packs.flavouredVis')
    const values = { who: await add(who), technique: 'Rego', form: 'Mentem', level: 5, flavouredLot: lot.id }
    await call('rolls.record', { roll: 'casting', values, dice: { roll: [9] } })
    await call('journal.record', { event: { ...dust, id: lot.id, pawns: 5 } })
    expect([(await call('packs.flavouredVis'))[0].pawns, (await call('vis.view')).all.Mentem]).toEqual([5, 5])
  })
  test('a lot moves with its pawns, and a source’s harvest adds to it', () => {
    const { table, lot } = stocked()
    table.play({ kind: 'visSource', id: 'barrow', source: { name: 'Barrow', art: 'Mentem', pawns: 3 } })
    table.play({ ...dust, id: lot, store: who, source: 'barrow' })
    table.play({ kind: 'harvest', source: 'barrow' })
    expect([...held(table), pawnsIn(table.state, who, 'Mentem')]).toEqual([5, 0, 5])
    expect(rowsOf(table, who, 'Flavoured vis')).toEqual([['Dust', '5 pawns of Mentem · summon spirits ×3']])
  })
})

describe('flavoured auras', () => {
  const RULE = 'nova-semitae.flavoured-auras'
  const volcano = [
    { about: 'fire', modifier: 6 },
    { about: 'Aquam', modifier: -6 },
  ]
  test.each([
    [2, [{ about: 'disease', modifier: 4 }], 'Corpus', 'disease', 6],
    [2, [{ about: 'disease', modifier: 4 }], 'Corpus', 'healing', 2],
    [1, volcano, 'Ignem', 'light, fire', 7],
    [1, volcano, 'Aquam', '', -5],
    [1, volcano, 'Terram', '', 1],
    [3, [{ about: 'Herbam', only: true }], 'Herbam', '', 3],
    [3, [{ about: 'Herbam', only: true }], 'Terram', '', 0],
  ])('an aura of %i with %j, for %s about "%s", counts %i', (aura, aspects, form, about, counts) => {
    const table = under([RULE], { aura })
    table.magus(who)
    table.play({ kind: 'aspects', place: 'covenant', aspects })
    const spell = { name: 'Spell', technique: 'Creo', form, level: 5 }
    const totals = () => [
      totalOf(cast(table, { technique: 'Creo', form, about }), 'Score').value,
      totalOf(table.preview({ kind: 'invent', who, spell, about }), 'Lab Total').value,
    ]
    expect(totals()).toEqual([counts, counts])
    table.play({ kind: 'rule', rule: RULE, on: false })
    expect(totals()).toEqual([aura, aura])
  })
  test('an aspect counts in study from vis', () => {
    const table = under([RULE], { aura: 1 })
    table.magus(who)
    table.play({ kind: 'aspects', place: 'covenant', aspects: volcano })
    const xp = (about) =>
      table.preview({ kind: 'studyVis', who, art: 'Ignem', about }, { study: [5] }).account.gains[0].xp
    expect([xp('fire'), xp(undefined)]).toEqual([12, 12])
  })
  test('a place has its own aspects, and a typed aura none', () => {
    const table = under([RULE], { aura: 1 })
    table.magus(who)
    table.play({ kind: 'places', id: 'etna', record: { name: 'Etna', aura: 1 } })
    table.play({ kind: 'aspects', place: 'etna', aspects: volcano })
    const score = (where) =>
      totalOf(cast(table, { technique: 'Creo', form: 'Ignem', about: 'fire', ...where }), 'Score')
    expect([{ place: 'etna' }, {}, { aura: 1 }].map((where) => score(where).value)).toEqual([7, 1, 1])
    expect(score({ place: 'etna' }).terms).toContainEqual({
      label: 'Aura’s aspect: fire',
      value: 6,
      tag: 'house rule',
    })
  })
})

test('a quartz adds 5 before a spontaneous casting is halved, which rounds down', () => {
  const values = {
    method: 'fatiguing',
    technique: 'Perdo',
    form: 'Imaginem',
    aura: 0,
    material: 'Quartz: invisibility',
  }
  const casting = (table) => {
    table.magus(who, { scores: { Perdo: 6, Imaginem: 6 } })
    return totalOf(cast(table, values, { roll: [7] }), 'Casting Total').value
  }
  expect(offAndOn('nova-semitae.spontaneous-sympathy', casting)).toEqual([9, 12])
})

describe('talisman attunement', () => {
  const RULE = 'nova-semitae.talisman-attunement'
  const opened = (table, more = {}) => {
    table.magus(who, { scores: { 'Magic Theory': 5, Creo: 20, Ignem: 20 } })
    for (const art of ['Vim', 'Ignem']) table.play({ kind: 'vis', art, pawns: 20 })
    const parts = [{ material: 'wood', size: 'large' }]
    table.spend({ kind: 'openItem', who, name: 'Staff', parts, shapes: ['Wand/Staff'], ...more })
    return () => [...table.state.devices.values()][0]
  }
  test('a device becomes the talisman as it is opened, or as an effect is finished', () => {
    expect(offAndOn(RULE, (table) => opened(table, { talisman: true })().talismanOf)).toEqual([
      undefined,
      who,
    ])
    const power = { spell: { name: 'Flame', technique: 'Creo', form: 'Ignem', level: 10 } }
    const instilled = (table) => {
      const staff = opened(table)
      table.spend({ kind: 'instil', who, item: 'Staff', power, talisman: true })
      return staff().talismanOf
    }
    expect(offAndOn(RULE, instilled)).toEqual([undefined, who])
  })
  test('a season of attuning opens two attunements', () => {
    const attunements = ['Wand/Staff: destroying things at a distance', 'Wand/Staff: repelling things']
    const attuning = (table) =>
      opened(table) && warnings(table.spend({ kind: 'attune', who, item: 'Staff', attunements }))
    expect(offAndOn(RULE, attuning)).toEqual([['This season opens 0 attunements.'], []])
  })
})

describe('changing a speciality', () => {
  const RULE = 'nova-semitae.change-speciality'
  const brawler = (table) =>
    table.add(who, { scores: { Brawl: 1 }, specialities: { Brawl: 'knives' } }) && table
  const edit = (table, more = {}) =>
    warnings(
      table.play({
        kind: 'sheet',
        who,
        puts: [{ list: 'specialities', key: 'Brawl', value: 'dodging' }],
        reason: 'A lost knife',
        ...more,
      }),
    )
  test('warns when the score has not risen', () => {
    expect(offAndOn(RULE, (table) => edit(brawler(table)).length)).toEqual([0, 1])
    expect(edit(brawler(under([RULE])), { xp: [{ subject: 'Brawl', xp: 15 }] })).toEqual([])
  })
  test('a rise allows one change, with a reason, through the next season', () => {
    const table = brawler(under([RULE]))
    table.spend({ kind: 'award', who, subject: 'Brawl', xp: 10 })
    expect(rowsOf(table, who, 'Specialities that may change')).toEqual([['Brawl', 'knives', 'Summer 1220']])
    const change = { kind: 'speciality', who, ability: 'Brawl', speciality: 'kicks' }
    expect(warnings(table.preview(change))).toEqual([expect.stringContaining('Write down')])
    expect(warnings(table.play({ ...change, reason: 'A brawl at the fair' }))).toEqual([])
    expect(edit(table)).toHaveLength(1)
  })
})

describe('flavours are picked and remembered', () => {
  const spell = { name: 'Foul Air', technique: 'Perdo', form: 'Corpus', level: 5 }
  const swamp = (aspects) => {
    const table = under(['nova-semitae.flavoured-auras', 'nova-semitae.flavoured-vis'], { aura: 1 })
    table.magus(who, { scores: { Mentem: 5 } })
    table.play({ kind: 'sheet', who, puts: [{ list: 'spells', key: 'foul', value: spell }] })
    table.play({ kind: 'aspects', place: 'covenant', aspects })
    return table
  }
  const scoreOf = (table, values) => totalOf(cast(table, values, { roll: [5] }), 'Score').value
  const foul = { ...spell, spell: spell.name }

  test('fire goes with Ignem unasked, until it is unticked', () => {
    const table = swamp([{ about: 'Fire', modifier: 6 }])
    const light = { technique: 'Creo', form: 'Ignem', spell: 'Moonbeam' }
    expect([{}, { flavours: [] }, {}].map((ticks) => scoreOf(table, { ...light, ...ticks }))).toEqual([
      7, 1, 1,
    ])
  })
  test('a flavour that names a Technique and a Form needs both', () => {
    const table = swamp([{ about: 'disease', modifier: 4, arts: ['Perdo', 'Corpus'] }])
    expect(['Perdo', 'Creo'].map((technique) => scoreOf(table, { technique, form: 'Corpus' }))).toEqual([
      5, 1,
    ])
  })
  test.each(['summon a spirit', 'Spirit summoning', 'summoning spirtis'])(
    '"%s" is summoning spirits',
    (about) => {
      expect(scoreOf(swamp([{ about: 'summoning spirits', modifier: 4 }]), { ...foul, about })).toBe(5)
    },
  )
  test('a spell keeps what was ticked for it, and no other does', () => {
    const table = swamp([{ about: 'disease', modifier: 4 }])
    const castings = [foul, { ...foul, flavours: ['disease'] }, foul, { ...foul, spell: 'Wound' }]
    expect(castings.map((values) => scoreOf(table, values))).toEqual([1, 5, 5, 1])
  })
  test('a spell keeps its Magical Focus and its attunement', () => {
    const table = swamp([])
    table.magus('Bo', { scores: { Perdo: 3, Corpus: 4 }, traits: ['Minor Magical Focus (disease)'] })
    table.play({ kind: 'sheet', who: 'Bo', puts: [{ list: 'spells', key: 'foul', value: spell }] })
    table.state.devices.set('i1', {
      name: 'Staff',
      talismanOf: 'Bo',
      powers: [],
      attunements: [{ name: 'Bone', bonus: 4 }],
    })
    const said = [{}, { focus: true, attunedTo: 'Bone' }, {}, { focus: false, attunedTo: '' }, {}]
    expect(said.map((ticks) => scoreOf(table, { ...foul, who: 'Bo', ...ticks }))).toEqual([8, 15, 15, 8, 8])
  })
  test('vis from a trade arrives flavoured, and counts against the limit on pawns', () => {
    const table = swamp([])
    const gets = [{ art: 'Mentem', pawns: 10, flavour: 'spirits', worth: 3 }]
    for (const partner of ['A Redcap', 'A ghost']) table.play({ kind: 'visTrade', partner, gets })
    const lots = lotsIn(table.state)
    expect([lots.map(({ pawns }) => pawns), pawnsIn(table.state, 'covenant', 'Mentem')]).toEqual([[20], 20])
    const values = { technique: 'Rego', form: 'Mentem', flavouredLot: lots[0].id, flavouredPawns: 20 }
    expect(warnings(cast(table, values))).toEqual(['Ada can use 5 pawns of Mentem in one spell.'])
  })
})

test('Edit tells of a speciality that is changed out of turn', async () => {
  const { call, add } = await newSaga({ rules: ['nova-semitae.change-speciality'] })
  const id = await add(who, { scores: { Brawl: 2 } })
  const change = (speciality) =>
    call('people.change', { id, sheet: { scores: [{ name: 'Brawl', score: 2, speciality }] } })
  expect(await change('knives')).toBeNull()
  expect((await change('kicks')).warnings).toContainEqual(expect.stringContaining('has not just risen'))
})

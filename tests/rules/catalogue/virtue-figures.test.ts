import { describe, expect, test } from 'vitest'
import { count } from '#rules/engine/state'
import { rollerOf } from '#rules/game/casting/roller'
import { fightingOf, soakOf } from '#rules/game/combat/combat'
import { magicResistance } from '#rules/game/combat/resistance'
import { freeSeasons } from '#rules/game/seasons/clashes'
import { yearlyWarping } from '#rules/game/warping/yearly'
import { type Figures, gains, Table, totalOf, warnings } from '../../support/table'

/** The figures are those of the core book's chapter on Virtues and Flaws. */

const who = 'Ada'
const person = (traits: string[], figures: Figures = {}, setting = {}) => {
  const table = new Table({ aura: 0, ...setting })
  table.add(who, { kind: 'companion', age: 30, traits, ...figures })
  return table
}
const maga = (traits: string[], figures: Figures = {}) =>
  person(traits, { kind: 'magus', ...figures, scores: { Creo: 10, Ignem: 10, ...figures.scores } })
const DART = { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 20 } as const
const cast = (table: Table, values = {}, dice = {}) =>
  table.preview(
    { kind: 'roll', roll: 'casting', values: { who, ...DART, ...values } },
    { roll: [5], ...dice },
  )
const roll = (table: Table, values = {}, dice = {}) =>
  table.preview({ kind: 'roll', roll: 'ability', values: { who, ...values } }, { roll: [5], ...dice })
const know = (table: Table, spell = DART) =>
  table.play({ kind: 'sheet', who, puts: [{ list: 'spells', key: `${spell.name} 20`, value: spell }] })

describe('A spell of level 20, with Arts of 10 and a die of 5', () => {
  const [score, sum, botch, fatigue] = ['Casting Score', 'Casting Total', 'Botch dice', 'Fatigue levels']
  const silent = { words: 'silent' }
  const ritual = { method: 'ritual', level: 40, formPawns: 0 }
  // prettier-ignore
  test.each([
    [['Mute'], {}, score, 10],
    [['Mute'], silent, score, 10],
    [['Mute'], ritual, score, 10],
    [['Mute', 'Quiet Magic'], {}, score, 15],
    [['Mute', 'Deft Ignem'], {}, score, 20],
    [['No Hands'], {}, score, 15],
    [['No Hands', 'Subtle Magic'], {}, score, 20],
    [['Quiet Magic'], silent, score, 15],
    [['Quiet Magic', 'Quiet Magic'], silent, score, 20],
    [['Quiet Magic (x2)'], silent, score, 20],
    [['Method Caster'], {}, score, 23],
    [['Method Caster'], { words: 'quiet' }, score, 15],
    [['Method Caster'], { gestures: 'exaggerated' }, score, 21],
    [['Afflicted Tongue'], {}, score, 18],
    [['Afflicted Tongue'], silent, score, 10],
    [['Afflicted Tongue'], {}, botch, 2],
    [['Deaf'], {}, botch, 3],
    [['Deaf'], silent, botch, 1],
    [['Palsied Hands'], {}, botch, 2],
    [['Careless Sorcerer'], {}, botch, 3],
    [['Careless Sorcerer'], { botchDice: 0 }, botch, 0],
    [['Enfeebled'], { method: 'fatiguing' }, fatigue, 2],
    [['Mythic Blood (fire)'], { level: 35 }, fatigue, undefined],
    [['Mythic Blood (fire)'], { level: 36 }, fatigue, 1],
    [['Mythic Blood (fire)'], ritual, fatigue, 1],
    [['Mythic Blood (fire)'], { focus: true }, score, 30],
    [['Vulnerable Casting (2)'], { method: 'fatiguing' }, fatigue, 3],
    [['Withstand Casting (2)'], ritual, fatigue, 2],
    [['Painful Magic'], {}, 'pain', 1],
    [['Suppressed Gift'], {}, sum, 0],
  ])('%j, cast with %j: %s is %s', (traits, values, label, value) =>
    expect(totalOf(cast(maga(traits), values), label)?.value).toBe(value),
  )

  // prettier-ignore
  test.each([
    [['Major Potent Magic (fire)'], 31],
    [['Potent Magic (fire)', 'Major Potent Magic (light)'], 31],
    [['Special Circumstances (x2)'], 28],
    [['Ways of the Forest', 'Ways of the Mountain'], 28],
    [['Cyclic Magic, negative'], 22],
    [['Corrupted Arts'], 28],
    [['Nocturnal'], 24],
    [['Anchored to the Sea'], 22],
    [['Short-Ranged Magic'], 12],
    [['Restriction (in a boat)'], 0],
  ])('%j make %i if ticked, and nothing if not', (traits, value) => {
    const table = maga(traits)
    expect([{}, { applies: traits }].map((values) => totalOf(cast(table, values), sum)?.value)).toEqual([25, value])
  })

  test('the sheet has a mute maga’s Casting Score too', () => {
    const table = maga(['Mute'])
    know(table)
    expect(table.sheet(who).spells[0].castingTotal).toBe(10)
  })

  test('The Constant Expression keeps a level lost, and adds the Warping Score to a ceremony’s botch dice', () => {
    const table = maga(['The Constant Expression'], { counts: { warping: 15 } })
    const ceremony = cast(table, { method: 'fatiguing', ceremonial: true })
    expect([table.sheet(who).condition.fatigueLost, totalOf(ceremony, botch)?.value]).toEqual([1, 3])
    expect(ceremony.account.lines[0].details).toContain('Loses 1 Fatigue level: Weary')
  })

  test.each([
    [[], 'Takes 20 minutes'],
    [['Mystical Choreography'], 'Takes 4 minutes'],
  ])('Mystical Choreography with %j ticked: %s', (applies, text) => {
    const { account } = cast(maga(['Mystical Choreography']), { ceremonial: true, applies })
    expect(account.lines[0].details).toContain(text)
  })

  test.each(['Leper Magus', 'Faerie-Raised Magic'])('%s includes another Virtue', (name) => {
    const values = name === 'Leper Magus' ? { lifeBoost: 1 } : { method: 'fatiguing', similar: 10 }
    expect(warnings(cast(maga([name]), { ...values, name: undefined }))).toEqual([])
  })
})

describe('Everyday rolls', () => {
  const valueOf = (table: Table, values: object) => totalOf(roll(table, values), 'Total')!.value - 5

  // prettier-ignore
  test.each([
    ['Keen Vision', 'per', 'Awareness', [3]], ['Sharp Ears', 'per', 'Awareness', [3]], ['Keen Sense of Smell', 'per', 'Hunt', [3]],
    ['Finding Hidden Loot', 'per', 'Awareness', [9]], ['Poor Eyesight', 'per', 'Awareness', [-3]], ['Poor Hearing', 'per', '', [-3]],
    ['Missing Ear', 'per', '', [-3]], ['Missing Eye', 'per', 'Finesse', [-3]], ['Susceptibility to Sunlight', 'per', '', [-2]],
    ['Warped Senses', 'per', '', [-2]], ['Long-Winded', 'sta', '', [3]], ['Short of Breath', 'sta', 'Concentration', [-3]],
    ['Enduring Constitution', 'sta', '', [3]], ['Low Tolerance', 'sta', '', [-3]], ['Magian Lineage', 'sta', '', [3]],
    ['Environmental Sensitivity', 'sta', '', [-3]], ['Reserves of Strength', 'str', '', [3]], ['Perfect Balance', 'dex', 'Athletics', [6]],
    ['Light Touch', 'dex', 'Legerdemain', [1]], ['Light Touch', 'dex', 'Bows', []], ['Clumsy', 'dex', '', [-3]], ['Obese', 'sta', 'Athletics', [-1, -3]],
    ['Hunchback', 'com', '', [-3]], ['Lame', 'qik', 'Athletics', [-6]], ['Hobbled', 'qik', 'Athletics', [-9]], ['Arthritis', 'str', '', [-3, -6]],
    ['Missing Hand', 'str', 'Athletics', [-3]], ['Palsied Hands', 'dex', 'Craft: Smith', [-2]], ['Lingering Injury', 'str', '', [-1, -3]],
    ['Slow Reflexes', 'qik', '', [-3]], ['Lightning Reflexes', 'qik', '', [9]], ['Fast Caster', 'qik', 'Finesse', [3]],
    ['Berserk', 'dex', 'Great Weapon', [2]], ['Berserk', 'qik', 'Great Weapon', [-2]], ['Berserk', 'pre', 'Charm', []], ['Fury', 'dex', 'Brawl', [-1]],
    ['The Gift', 'pre', 'Charm', [-3]], ['Blatant Gift', 'com', 'Guile', [-6]], ['Magical Air', 'com', '', [-3]], ['Blatant Magical Air', 'pre', '', [-6]],
    ['Offensive to Animals', 'pre', '', [-3]], ['Unbearable to Demons', 'pre', '', [-3]], ['Alluring to Faeries', 'pre', '', [3]],
    ['Venus’ Blessing', 'com', 'Charm', [3]], ['Venus’ Blessing', 'str', 'Swim', []], ['Familiarity with the Fae', 'com', 'Bargain', [2]],
    ['Natural Leader', 'pre', 'Leadership', [3]], ['Piercing Gaze', 'pre', 'Leadership', [3]], ['Greater Benediction (Universally Liked)', 'pre', '', [3]],
    ['Afflicted Tongue', 'com', 'Music', [-2]], ['Brutal Artist', 'pre', '', [-3]], ['Castratus', 'pre', '', [-3]], ['Disfigured', 'pre', '', [-3]],
    ['Raised in the Gutter', 'com', 'Etiquette', [-3]], ['Repellent', 'com', '', [-6]], ['Rolling Stone', 'com', '', [-1]],
    ['Social Handicap', 'com', '', [-3]], ['Uninspirational', 'pre', 'Leadership', [-3]], ['Weak Personality', 'pre', '', [-1]],
    ['Clear Thinker', 'int', '', [3]], ['Strong-Willed', 'sta', '', [3]], ['True Love, PC', 'sta', '', [3]], ['Uncertain Faith', 'pre', '', [-3]],
    ['Free Expression', 'com', 'Music', [3]], ['Troupe Upbringing', 'dex', 'Athletics', [2]], ['Aptitude for Theft', 'dex', '', [3]],
    ['Convoluted Mind', 'int', 'Infernal Lore', [3]], ['Academic Concentration (logic)', 'int', 'Artes Liberales', [3, -1]],
    ['Aristotelian Training', 'int', 'Artes Liberales', [1]], ['Independent Craftsman', 'dex', 'Craft: Smith', [-3]],
    ['Corrupted Abilities', 'com', 'Guile', [3, -3]], ['Luck', 'per', '', [1, 2, 3]], ['Unlucky', 'per', '', [-1, -2, -3]],
    ['Ways of the Forest', 'dex', 'Bows', [3]], ['Ways of the Forest', 'per', 'Hunt', [3]], ['Craving for Travel', 'int', '', [-1, -3]],
    ['Devoted Parent', 'int', '', [-1]], ['Fish Out of Water (sea)', 'int', '', [-1]], ['Faerie Blood (Undine)', 'str', 'Swim', [2]],
    ['Faerie Blood (Satyr)', 'pre', '', [1]], ['Faerie Blood (Sidhe)', 'pre', '', []], ['Magical Blood (animal)', 'str', 'Swim', [3]],
  ] as const)('%s offers on %s + %s the ticks %j', (name, characteristic, ability, adds) => {
    const table = person([name])
    const values = { characteristic, ability: ability || undefined }
    const { circumstances } = rollerOf(table.world, table.who(who), { roll: 'ability', ...values })
    expect(valueOf(table, values)).toBe(0)
    expect(circumstances.map((tick) => valueOf(table, { ...values, applies: [tick] }))).toEqual(adds)
  })

  // prettier-ignore
  test.each([
    ['Poor Concentration', 'sta', 'Concentration', -3], ['Inconstant Magic', 'per', 'Finesse', -3], ['Feral Scent', 'pre', 'Charm', -1],
    ['Manifest Sin', 'com', 'Guile', -1], ['Viaticarus', 'pre', 'Charm', -2], ['Faerie Blood (Goblin)', 'dex', 'Stealth', 1],
    ['Faerie Blood (Dwarf)', 'dex', 'Craft: Smith', 1], ['Monstrous Blood (spirit)', 'per', 'Awareness', -3], ['Missing Eye', 'dex', 'Bows', -3],
    ['Missing Eye', 'dex', 'Brawl', -1], ['Lame', 'qik', 'Brawl', -3], ['Palsied Hands', 'dex', 'Single Weapon', -2],
  ])('%s makes %s + %s %i, at Decrepitude 2', (name, characteristic, ability, add) =>
    expect(valueOf(person([name], { counts: { decrepitude: 15 } }), { characteristic, ability })).toBe(add),
  )

  // prettier-ignore
  test.each([
    ['Cursed Guile', 'com', 'Guile', 4], ['Clumsy', 'dex', 'Guile', 2], ['Uncontrollable Strength', 'str', 'Brawl', 2],
    ['Hobbled', 'dex', 'Brawl', 2], ['Jack-of-All-Trades', 'str', 'Swim', 1], ['Jack-of-All-Trades', 'dex', 'Chirurgy', 4],
  ])('%s: %s + %s has %i botch dice', (name, characteristic, ability, dice) => {
    const rolled = roll(person([name], { scores: { Guile: 1, Brawl: 1 } }), { characteristic, ability })
    expect([totalOf(rolled, 'Botch dice')?.value, warnings(rolled)]).toEqual([dice, []])
  })

  test.each([
    ['Savantism (Chirurgy)', [4, 7]],
    ['Unspecialized', [4, 4]],
    ['Surgical Empiricus', [2, 5]],
  ])('%s makes Chirurgy 4, without and with its speciality, %j', (name, values) => {
    const table = person([name], { scores: { Chirurgy: 4 }, specialities: { Chirurgy: 'bones' } })
    expect([false, true].map((speciality) => valueOf(table, { ability: 'Chirurgy', speciality }))).toEqual(
      values,
    )
  })

  test('a Lingering Injury is multiplied by 1 + Decrepitude, and a Gentle Gift offers no tick', () => {
    const table = person(['Lingering Injury', 'The Gift', 'Gentle Gift'], { counts: { decrepitude: 15 } })
    expect(valueOf(table, { characteristic: 'str', applies: ['Lingering Injury #2'] })).toBe(-9)
    expect(rollerOf(table.world, table.who(who), { roll: 'ability', characteristic: 'pre' }).ticks).toEqual(
      [],
    )
  })

  const [zero, botched] = [[5], [0]].map((faces) => ({ roll: [0], 'roll.botch': faces }))
  // prettier-ignore
  test.each([
    ['Learn Dowsing From Mistakes', { easeFactor: 9 }, {}, 5],
    ['Learn Dowsing From Mistakes', { easeFactor: 10 }, {}, undefined],
    ['Learn Dowsing From Mistakes', {}, botched, 5],
    ['Corrupted Abilities', { easeFactor: 9 }, {}, 5],
    ['Corrupted Abilities', { easeFactor: 8 }, {}, undefined],
    ['Broken Vessel', {}, zero, -5],
    ['Broken Vessel', {}, botched, -15],
  ])('%s with Dowsing 3, %j and the dice %j gives %s xp', (name, values, dice, xp) => {
    const table = person([name], { scores: { Dowsing: 3 } })
    expect(gains(roll(table, { ability: 'Dowsing', applies: [name], ...values }, dice)).Dowsing).toBe(xp)
  })
})

describe('The body', () => {
  // prettier-ignore
  test.each([
    [['True Faith'], 10, 0], [['True Faith (2)'], 20, 0], [['Relic'], 10, 0], [['Powerful Relic', 'Relic'], 30, 0],
    [['Commanding Aura (archbishop)'], 10, 2], [['Commanding Aura (legatus missus)'], 15, 3], [['Commanding Aura (cardinal)'], 20, 4],
    [['Commanding Aura (pope)', 'Relic'], 35, 5], [['Demonic Blood', 'Demonic Might (x2)'], 9, 0], [['Strong Angelic Heritage'], 1, 0],
    [['Guardian Angel'], undefined, 0], [['Special Circumstances'], undefined, 0],
  ])('%j give Magic Resistance %s and Soak %i at 30', (traits, resistance, soak) => {
    const table = person(traits)
    expect([magicResistance(table.world, table.who(who), 'Vim')?.value, soakOf(table.world, table.who(who)).value]).toEqual([resistance, soak])
  })

  const rows = (table: Table, title: string) =>
    table
      .sheet(who)
      .blocks.find((block) => block.title === title)!
      .rows.map((row) => row.map((cell) => cell.value ?? cell))

  test('what holds only at times has its own rows on the sheet', () => {
    const table = person(['Berserk', 'Guardian Angel', 'True Faith'])
    expect(rows(table, 'Combat, at times')).toEqual([
      ['Fist (Berserk: in a rage)', 0, 2, -2, 0, 2],
      ['Fist (Guardian Angel: doing God’s will)', 0, 0, 0, 0, 5],
    ])
    expect(rows(table, 'Magic Resistance').map(([, value]) => value)).toEqual([10, 25])
    const frail = maga(['Susceptibility to Faerie Power', 'True Faith'], { scores: { 'Parma Magica': 3 } })
    // Shared, her Parma counts 3 less: she keeps only her Faith's 10, and the other has nothing.
    expect(rows(frail, 'Magic Resistance').map(([, animal]) => animal)).toEqual([15, 7, 10, 0, 0])
  })

  test('Primitive Equipment takes 1 from a long sword and from mail', () => {
    const [plain, primitive] = [[], ['Primitive Equipment']].map((traits) => {
      const table = person(traits, { counts: { str: 9 } })
      table.play({ kind: 'equip', who, items: [{ name: 'Long Sword' }, { name: 'Chain Mail, partial' }] })
      const [{ initiative, attack, defence }] = fightingOf(table.world, table.who(who))
      return [initiative, attack!, defence, soakOf(table.world, table.who(who))].map(({ value }) => value)
    })
    expect(primitive).toEqual(plain.map((value) => value - 1))
  })

  test('a Death Prophecy turns a fatal wound into an Incapacitating one', () => {
    const table = person(['Death Prophecy'])
    table.play({ kind: 'wound', who, damage: 40 })
    expect(table.sheet(who)).toMatchObject({
      alive: true,
      condition: { wounds: [{ severity: 'incapacitating' }] },
    })
  })

  test.each([
    [['Landed Noble', 'Wealthy'], 1220, 4],
    [['Landed Noble', 'Poor'], 1220, 0],
    [['Fluctuating Fortune'], 1220, 3],
    [['Fluctuating Fortune'], 1221, 1],
  ])('%j in %i leave %i free seasons', (traits, year, seasons) => {
    const table = person(traits, {}, { year })
    expect(freeSeasons(table.world.rules, table.who(who))).toBe(seasons)
  })

  test('Faerie Blood is not warped by a Faerie aura', () => {
    const tables = [[], ['Faerie Blood']].map((traits) => person(traits, {}, { realm: 'Faerie', aura: 6 }))
    expect(tables.map((table) => yearlyWarping(table.world, table.who(who)).value)).toEqual([1, 0])
  })
})

describe('Study and the laboratory', () => {
  test('an Incomprehensible teacher of spells halves his own Lab Total of 30', () => {
    const table = maga(['Incomprehensible'], { scores: { 'Magic Theory': 10 } })
    know(table)
    table.magus('Pupil')
    expect(
      totalOf(table.preview({ kind: 'teachSpells', who, pupils: ['Pupil'], spells: ['Dart'] }), 'Lab Total')
        ?.value,
    ).toBe(15)
  })

  test.each([
    ['Deleterious Circumstances (wet)', true, 10],
    ['Environmental Magic Condition (indoors)', true, 10],
    ['Environmental Magic Condition (indoors)', false, 20],
  ])('%s, ticked %s, leaves a Lab Total of %i', (name, hindered, value) =>
    expect(
      totalOf(maga([name]).preview({ kind: 'invent', who, spell: DART, hindered }), 'Lab Total')?.value,
    ).toBe(value),
  )

  test('a Verditius opens an item of 10 pawns for 7 with her best Craft, unasked', () => {
    const table = maga(['Verditius Magic'], {
      scores: { 'Magic Theory': 6, 'Craft: Potter': 1, 'Craft: Smith': 3 },
    })
    const { effects } = table.preview({
      kind: 'openItem',
      who,
      name: 'Dagger',
      parts: [{ size: 'small', material: 'baseMetal' }],
    })
    expect(effects.find(({ op }) => op === 'vis')).toMatchObject({ by: -7 })
  })

  test.each([
    ['Enfeebled', 'Bows', { Bows: 0 }],
    ['Ability Block (martial)', 'Bows', { Bows: 0 }],
    ['Suppressed Gift', 'Creo', { Creo: 0 }],
    [
      'Major Magian Lineage (Magic Lore, Faerie Lore, Dowsing)',
      'Magic Lore',
      { 'Magic Lore': 9, 'Faerie Lore': 5 },
    ],
    ['Blind', 'Magic Lore', { 'Magic Lore': 0 }],
  ])('with %s, a book of Quality 9 on %s gives %j', (name, subject, xp) => {
    const table = maga([name], { scores: { Latin: 5, 'Artes Liberales': 1 } })
    expect(
      gains(table.preview({ kind: 'read', who, book: table.book({ subject, level: 20, quality: 9 }) })),
    ).toEqual(xp)
  })
})

describe('Gained and lost in play', () => {
  const gain = (table: Table, name: string, lost = false) => table.play({ kind: 'trait', who, name, lost })
  const body = (table: Table) => {
    const { size, characteristics, condition } = table.sheet(who)
    return [size, characteristics.str, characteristics.sta, condition.ranges[0].damage]
  }
  const edit = (table: Table, name: string, more = {}) =>
    table.play({
      kind: 'sheet',
      who,
      puts: [{ list: 'traits', key: name, value: { name, kind: 'virtue' } }],
      ...more,
    })

  test.each([undefined, 0])(
    'Giant Blood comes and goes on a sheet whose Size is %s, and comes only once',
    (size) => {
      const table = person([], { size, counts: { str: 2 } })
      gain(table, 'Giant Blood')
      expect(warnings(gain(table, 'giant blood'))).toEqual([expect.stringContaining('only once')])
      expect(body(table)).toEqual([2, 3, 1, '1–7'])
      gain(table, 'Giant Blood', true)
      expect(body(table)).toEqual([0, 2, 0, '1–5'])
    },
  )

  test('an opening sheet has its Virtues in it, and they go when they are lost', () => {
    const table = person(['Dwarf'], { size: -2, counts: { str: -1, sta: -1 } })
    expect(body(table)).toEqual([-2, -1, -1, '1–3'])
    gain(table, 'Dwarf', true)
    expect(body(table)).toEqual([0, 0, 0, '1–5'])
  })

  test('an edit is followed only where the sheet shows that it is not counted yet', () => {
    const [fresh, typed] = [person([]), person([], { size: 2, counts: { str: 4, sta: 1 } })]
    for (const table of [fresh, typed])
      for (const name of ['Giant Blood', 'Great Strength', 'Dowsing']) edit(table, name)
    expect([body(fresh), body(typed)]).toEqual([
      [2, 1, 1, '1–7'],
      [2, 4, 1, '1–7'],
    ])
    expect(typed.sheet(who).abilities).toMatchObject([{ name: 'Dowsing', xp: 5 }])
  })

  // prettier-ignore
  test.each([
    ['Second Sight', { abilities: [{ name: 'Second Sight', score: 1 }] }],
    ['Strong Faerie Blood (Sidhe)', { abilities: [{ name: 'Second Sight', score: 1 }], characteristics: { pre: 1 } }],
    ['Enchanting Music', { abilities: [{ name: 'Enchanting Music', score: 1 }] }],
    ['Great Strength', { characteristics: { str: 4 } }],
    ['Magical Blood (human, Strength)', { characteristics: { str: 3 } }],
    ['Monstrous Blood (human, Stamina)', { characteristics: { sta: -1 } }],
    ['Self-Confident', { confidence: { score: 2, points: 5 } }],
    ['Low Self-Esteem', { confidence: null }],
    ['Warped by Magic', { warping: { score: 1, points: 5 } }],
    ['Raised from the Dead', { warping: { points: 3 }, reputations: [{ score: 4 }] }],
    ['Famous (dragon slayer)', { reputations: [{ content: 'Dragon slayer', score: 4 }] }],
    ['Senior Clergy', { reputations: [{ type: 'Local', score: 4 }, { type: 'Church', score: 4 }] }],
    ['Berserk', { personality: [{ name: 'Angry', score: 2 }] }],
    ['Demonic Blood', { facts: { might: 5, alignedWith: 'Infernal' } }],
    ['Major Potent Magic (fire)', { virtues: [{ size: 'major', ticked: true }] }],
    ['Common Sense', { virtues: [{ computed: false, ticked: false }] }],
  ])('%s gives %j', (name, sheet) => {
    const table = person([], { confidence: 1, counts: { str: 3, confidence: 3 } })
    gain(table, name)
    expect(table.sheet(who)).toMatchObject(sheet)
  })

  test('an Ability that is had already stays as it is, and a clash warns', () => {
    const table = person(['Faerie Blood', 'Second Sight'], {
      scores: { 'Second Sight': 3 },
      confidence: 2,
      counts: { confidence: 4 },
    })
    expect(warnings(gain(table, 'Strong Faerie Blood'))).toEqual([
      'Faerie Blood and Strong Faerie Blood cannot be had together.',
    ])
    expect([table.sheet(who).abilities[0].xp, count(table.who(who), 'confidence')]).toEqual([30, 4])
  })
})

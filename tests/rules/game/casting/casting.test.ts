import { describe, expect, test } from 'vitest'
import { usualPenetration } from '#rules/game/casting/usual-penetration'
import { type Figures, Table, totalOf, warnings } from '../../../support/table'

const caster = (figures: Figures = {}, aura = 0) => {
  const table = new Table({ aura })
  table.magus('Ada', { ...figures, scores: { Creo: 10, Ignem: 10, ...figures.scores } })
  const input = (values) => ({
    kind: 'roll' as const,
    roll: 'casting',
    values: { who: 'Ada', technique: 'Creo', form: 'Ignem', level: 20, ...values },
  })
  return {
    table,
    cast: (values = {}, roll = [5], botch?: number[]) =>
      table.play(input(values), { roll, ...(botch ? { 'roll.botch': botch } : {}) }),
    value: (label: string, values = {}, roll = [5]) =>
      totalOf(table.preview(input(values), { roll }), label)?.value,
    master: (mastery: number, abilities: string[] = []) => {
      const spell = { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 20 } as const
      table.play({
        kind: 'sheet',
        who: 'Ada',
        xp: [{ subject: 'Mastery: Dart', xp: (5 * mastery * (mastery + 1)) / 2 }],
        puts: [
          { list: 'spells', key: 'dart 20', value: spell },
          { list: 'masteries', key: 'Dart', value: abilities },
        ],
      })
    },
  }
}
const details = ({ account }) => account.lines[0].details

describe('Core book, Casting Score', () => {
  test('a Focus adds the lowest Art again, after requisites', () => {
    const { value } = caster({
      scores: { Creo: 14, Ignem: 18, Auram: 10 },
      traits: ['Minor Magical Focus (fire)'],
    })
    expect(value('Casting Score', { requisites: ['Auram'], focus: true })).toBe(34)
  })

  test.each([
    [6, 6],
    [15, 13],
  ])('Form 13 with a requisite of %i counts as %i', (Auram, form) => {
    expect(
      caster({ scores: { Creo: 0, Ignem: 13, Auram } }).value('Casting Score', { requisites: ['Auram'] }),
    ).toBe(form)
  })

  test.each([
    [18, ['Puissant Creo'], 2, 38],
    [10, [], 1, 26],
  ])('Darius: Technique %i %j, Form 15 and Mastery %i make %i', (Creo, traits, mastery, score) => {
    const { master, value } = caster({ scores: { Creo, Ignem: 15 }, traits })
    master(mastery)
    expect(value('Casting Score', { spell: 'Dart' })).toBe(score)
  })

  test.each([
    [[], 'silent', 'exaggerated', -9],
    [[], 'quiet', 'subtle', -7],
    [['Quiet Magic'], 'silent', 'bold', -5],
    [['Quiet Magic', 'Quiet Magic'], 'silent', 'bold', 0],
    [['Quiet Magic', 'Subtle Magic'], 'loud', 'still', 1],
    [['Deft Ignem'], 'silent', 'still', 0],
    [['Deft Vim'], 'silent', 'still', -15],
  ])('with %j, %s words and %s gestures give %i', (traits, words, gestures, modifier) => {
    expect(caster({ traits }).value('Casting Score', { words, gestures })).toBe(20 + modifier)
  })

  test.each([
    ['Divine', 3, [], -9, 3],
    ['Divine', 2, [], -6, 2],
    ['Faerie', 5, [], 2, 5],
    ['Magic', 5, [], 5, 0],
    ['Divine', 2, ['Susceptibility to Divine Power'], -12, 4],
  ])('a %s aura of %i, with %j, gives %i and %i more botch dice', (realm, aura, traits, modifier, dice) => {
    const { value } = caster({ traits })
    expect([value('Casting Score', { realm, aura }), value('Botch dice', { realm, aura })]).toEqual([
      20 + modifier,
      1 + dice,
    ])
  })

  test('the aura is the covenant’s, or that of a place', () => {
    const { table, value } = caster({}, 3)
    table.state.places.set('p1', { name: 'The church', realm: 'Divine', aura: 1 })
    expect([value('Casting Score'), value('Casting Score', { place: 'p1' })]).toEqual([23, 17])
    expect(() => value('Casting Score', { place: 'p2' })).toThrow('That place is not known')
  })

  test('a circumstantial Virtue counts when it is ticked, and once', () => {
    const applies = [
      'Special Circumstances (storms)',
      'Special Circumstances (night)',
      'Potent Magic (Major)',
    ]
    const { value } = caster({ traits: applies })
    expect([value('Casting Score'), value('Casting Score', { applies })]).toEqual([20, 29])
  })

  test('a talisman in hand adds its attunement: 37 becomes 41', () => {
    const { value } = caster({ scores: { Creo: 22, Ignem: 15 } })
    expect([value('Casting Score'), value('Casting Score', { attunement: 4 })]).toEqual([37, 41])
  })

  test('a Deficiency halves the die with the rest', () => {
    expect(caster({ traits: ['Deficient Ignem'] }).value('Casting Total', {}, [6])).toBe(13)
  })
})

describe('Core book, Casting Spells', () => {
  test.each([
    [25, true, undefined],
    [35, true, 1],
    [36, false, 1],
  ])('a formulaic total of 25 at level %i: cast %s, Fatigue %s', (level, cast, fatigue) => {
    const result = caster().cast({ level })
    expect([result.account.summary.startsWith('Ada casts'), totalOf(result, 'Fatigue')?.value]).toEqual([
      cast,
      fatigue,
    ])
  })

  test('a Ritual short by 8 with two levels left is cast, and leaves her unconscious with a Light Wound', () => {
    const { table, cast } = caster()
    table.who('Ada').fatigue.set(`${table.season}`, 3)
    table.play({ kind: 'vis', art: 'Ignem', pawns: 6 })
    // Weariness takes 3 off, and Artes Liberales adds 1.
    const result = cast({ method: 'ritual', level: 30 }, [4])
    expect(totalOf(result, 'Casting Total')?.value).toBe(22)
    expect(details(result)).toEqual(
      expect.arrayContaining([
        'Loses 3 long-term Fatigue levels: Unconscious',
        'Light Wound',
        'Takes 90 minutes',
      ]),
    )
    expect([table.state.vis.get('covenant')?.get('Ignem'), totalOf(result, 'Botch dice')?.value]).toEqual([
      0, 7,
    ])
  })

  test('vis is limited by each Art, and adds 2 a pawn', () => {
    const { table, cast } = caster({ scores: { Creo: 5, Ignem: 3 } })
    for (const art of ['Creo', 'Ignem'] as const) table.play({ kind: 'vis', art, pawns: 20, store: 'Ada' })
    const full = cast({ techniquePawns: 5, formPawns: 3, store: 'Ada' })
    expect([totalOf(full, 'Casting Score')?.value, warnings(full)]).toEqual([24, []])
    expect(warnings(cast({ formPawns: 4, store: 'Ada' }))).toEqual([
      'Ada can use 3 pawns of Ignem in one spell.',
    ])
    expect(table.sheet('Ada').vis).toEqual({ Creo: 15, Ignem: 13 })
  })

  test('spontaneous magic divides what adds to the score, and not what adds to the total', () => {
    const { value } = caster({ traits: ['Spell Improvisation'] })
    const total = (values) => value('Casting Total', { method: 'fatiguing', ...values }, [4])
    expect([total({ bonus: 4 }), total({ similar: 20 })]).toEqual([14, 16])
    expect(total({ method: 'effortless', bonus: 4 })).toBe(4)
  })

  test('a ceremony adds learning and props, and Diedne Magic the lowest Art', () => {
    const { value } = caster({ scores: { Creo: 4, Philosophiae: 2 }, traits: ['Diedne Magic'] })
    expect(value('Casting Score', { method: 'fatiguing', ceremonial: true, props: 3 })).toBe(
      14 + 4 + 1 + 2 + 3,
    )
    expect(value('Casting Total', { method: 'effortless', halved: true }, [6])).toBe(10)
  })

  test('Life-Linked magic pays a level for each 5 points short', () => {
    const { value } = caster({ traits: ['Life-Linked Spontaneous Magic'] })
    expect(value('Fatigue', { method: 'fatiguing', lifeLinked: true, level: 18 }, [4])).toBe(3)
  })

  test('three dice, a Cautious Sorcerer and Mastery 1 leave no botch dice', () => {
    const { master, value } = caster({ traits: ['Cautious Sorcerer'] })
    master(1)
    expect([
      value('Botch dice', { botchDice: 3 }),
      value('Botch dice', { botchDice: 3, spell: 'Dart' }),
    ]).toEqual([1, 0])
  })

  test('a calm casting takes a simple die, or with mastery a stress die that cannot botch', () => {
    const { master, value } = caster()
    master(1)
    expect(value('Casting Total', { calm: true }, [0])).toBe(30)
    expect(value('Casting Total', { calm: true, spell: 'Dart', botchDice: 5 }, [0])).toBe(21)
  })

  test('a botch makes the total 0, and each zero is a Warping Point', () => {
    const { table, cast } = caster()
    const result = cast({ botchDice: 3, bonus: -30 }, [0], [0, 4, 0])
    expect([totalOf(result, 'Casting Total')?.value, table.sheet('Ada').warping.points]).toEqual([0, 2])
    expect(warnings(result)).toEqual(['Ada must roll to avoid Wizard’s Twilight.'])
  })

  test.each([
    ['Rigid Magic', { formPawns: 1 }],
    ['Weak Spontaneous Magic', { method: 'fatiguing' }],
    ['Difficult Spontaneous Magic', { method: 'effortless' }],
    ['Incompatible Arts (MuAn and CrIg)', {}],
  ])('%s warns of what it forbids', (flaw, values) => {
    expect(warnings(caster({ traits: [flaw] }).cast(values)).join()).toContain(flaw.split(' (')[0])
  })
})

describe('Core book, Penetration', () => {
  test('Mari, 16 over the level: 20, then 36 with a fixed connection, 40 with a horoscope, 46 with mastery', () => {
    const { master, value } = caster({ scores: { Penetration: 3 }, specialities: { Penetration: 'Creo' } })
    const penetration = (values) => value('Penetration Total', { level: 9, ...values })
    const linked = { connection: 'indefinite', sympathy: 1 }
    expect([{}, { connection: 'indefinite' }, linked].map(penetration)).toEqual([20, 36, 40])
    master(1, ['Penetration'])
    expect(penetration({ ...linked, spell: 'Dart', level: 10 })).toBe(46)
  })

  test.each([30, 25])('at level %i, a total of 25 affects only those with no Magic Resistance', (level) => {
    const { table, cast } = caster()
    table.add('Grog')
    expect(details(cast({ level, target: 'Grog' }))).toContain(
      'Grog has no Magic Resistance, and is affected',
    )
    expect(cast({ level, resistance: 0 }).account.summary).toContain('resisted')
  })

  test('a magus resists with Form, Parma and the aura', () => {
    const { table, value } = caster()
    table.magus('Bo', { scores: { Ignem: 4, 'Parma Magica': 2 } })
    expect([0, 4].map((aura) => value('Magic Resistance', { target: 'Bo', aura }))).toEqual([14, 18])
  })

  test('Weak Magic halves the whole total, and a forceless spell has none', () => {
    const { value } = caster({ scores: { Penetration: 3 }, traits: ['Weak Magic'] })
    expect([value('Penetration Total'), value('Penetration Total', { forceless: true })]).toEqual([4, 0])
  })
})

test('the planner’s Penetration counts a spell’s Mastery as the roll does', () => {
  const { table, master, value } = caster({ scores: { Penetration: 1 } })
  master(2, ['Penetration'])
  const who = table.who('Ada')
  // Arts 20 + Mastery 2 + die 5 − level 20, with Penetration 1 + Mastery 2.
  expect(value('Penetration Total', { spell: 'Dart' })).toBe(10)
  expect(usualPenetration(table.world, who, who.spells.get('dart 20'), 5).value).toBe(10)
})

describe('Core book, Confidence', () => {
  const spent = ({ effects }) => effects.filter(({ counter }) => counter === 'confidence').map(({ by }) => by)

  test.each([
    ['ability', { characteristic: 'dex' }],
    ['casting', { technique: 'Creo', form: 'Ignem', level: 5 }],
  ])('on the %s roll it may be spent on a zero, but not on a botch', (roll, values) => {
    const { table } = caster({ confidence: 1 })
    const input = { kind: 'roll' as const, roll, values: { who: 'Ada', confidence: 1, ...values } }
    expect(spent(table.preview(input, { roll: [0], 'roll.botch': [3] }))).toEqual([-1])
    const botched = table.preview(input, { roll: [0], 'roll.botch': [0] })
    expect(spent(botched)).toEqual([])
    expect(warnings(botched).join()).toContain('Confidence cannot be spent on a botch')
  })
})

describe('Core book, Ability rolls', () => {
  const roll = (figures: Figures, values, dice) => {
    const table = new Table()
    table.add('Ada', { counts: { dex: 3 }, ...figures, scores: { Athletics: 6, ...figures.scores } })
    const all = { who: 'Ada', characteristic: 'dex', ability: 'Athletics', ...values }
    return table.preview({ kind: 'roll', roll: 'ability', values: all }, dice)
  }

  test.each([
    [{}, { roll: [6] }, 15],
    [{}, { roll: [1, 1, 5] }, 29],
    [{}, { roll: [0], 'roll.botch': [3] }, 9],
    [{}, { roll: [0], 'roll.botch': [0] }, 0],
    [{ bonus: -11 }, { roll: [0], 'roll.botch': [0] }, -2],
    [{ die: 'quality' }, { roll: [0] }, 19],
    [{ confidence: 1 }, { roll: [2] }, 14],
  ])('9 with %j and %j is %i', (values, dice, sum) => {
    expect(totalOf(roll({}, values, dice), 'Total')?.value).toBe(sum)
  })

  test('meeting the Ease Factor succeeds', () => {
    expect(roll({}, { easeFactor: 15 }, { roll: [6] }).account.summary).toBe(
      'Ada, Dexterity + Athletics: 15 against 15, a success',
    )
  })

  test('no score adds three botch dice, Cautious takes two, and Careless botches on any zero', () => {
    expect(totalOf(roll({}, { ability: 'Swim' }, {}), 'Botch dice')?.value).toBe(4)
    expect(totalOf(roll({ traits: ['Cautious with Athletics'] }, {}, {}), 'Botch dice')?.value).toBe(0)
    const careless = roll({ traits: ['Careless with Athletics'] }, {}, { roll: [0], 'roll.botch': [5] })
    expect(careless.account.summary).toContain('a botch')
  })

  test.each([
    ['Magic', -9],
    ['Faerie', -12],
    ['Infernal', -15],
  ] as const)(
    'a %s power in a Divine aura of 3 takes %i and three more botch dice',
    (alignedWith, modifier) => {
      const values = { ability: 'Second Sight', aura: 3, realm: 'Divine' }
      const result = roll({ alignedWith, scores: { 'Second Sight': 2 } }, values, {})
      expect(result.account.lines[0].totals.map(({ value }) => value)).toEqual([5 + modifier, 4])
    },
  )
})

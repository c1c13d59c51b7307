import { describe, expect, test } from 'vitest'
import { count } from '#rules/engine/state'
import { type Figures, Table, totalOf, warnings } from '../../../support/table'

/** Ada's Casting Score in Creo Ignem is 20. */
const setUp = (figures: Figures = {}) => {
  const table = new Table({ aura: 0 })
  table.magus('Ada', { ...figures, scores: { Creo: 10, Ignem: 10, ...figures.scores } })
  return {
    table,
    cast: (values = {}, dice = {}) =>
      table.play(
        {
          kind: 'roll',
          roll: 'casting',
          values: { who: 'Ada', technique: 'Creo', form: 'Ignem', level: 20, ...values },
        },
        { roll: [5], ...dice },
      ),
    master: (name, xp, abilities) =>
      table.play({
        kind: 'sheet',
        who: name,
        xp: [{ subject: 'Mastery: Dart', xp }],
        puts: [
          {
            list: 'spells',
            key: 'dart 20',
            value: { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 20 },
          },
          { list: 'masteries', key: 'Dart', value: abilities },
        ],
      }),
    tired: (name = 'Ada') => table.sheet(name).condition.fatigueLost,
    warped: (name = 'Ada') => count(table.who(name), 'warping'),
    wounds: (name) => [...table.who(name).wounds.values()].map(({ severity }) => severity),
  }
}

describe('a casting tablet', () => {
  test.each([
    [25, true, 1, 0],
    [26, true, 2, 0],
    [35, true, 2, 0],
    [45, true, 3, 0],
    [55, true, 4, 1],
    [56, false, 5, 12],
  ])('of level %i, with a total of 25', (level, works, fatigue, warping) => {
    const { cast, tired, warped } = setUp()
    const entry = cast({ tablet: true, spell: 'Unknown', level })
    expect([entry.account.summary.includes('Ada casts'), tired(), warped()]).toEqual([
      works,
      fatigue,
      warping,
    ])
    expect(warnings(entry).join()).not.toContain('does not know')
  })

  test('has no Penetration bonus, and in a Ritual no Artes Liberales', () => {
    const entry = setUp({ scores: { Penetration: 4 } }).cast({ tablet: true, method: 'ritual' })
    expect([totalOf(entry, 'Casting Total')?.value, totalOf(entry, 'Penetration Total')?.value]).toEqual([
      25, 5,
    ])
  })
})

describe('Wizard’s Communion', () => {
  const five = { level: 50, communion: ['Bo'], strangers: 3, communionLevels: [60, 40] }

  test('makes a level 50 spell one of level 10 for five magi, with a botch die for each', () => {
    const { table, cast, tired } = setUp()
    table.magus('Bo')
    const entry = cast(five)
    expect([totalOf(entry, 'Penetration Total')?.value, totalOf(entry, 'Botch dice')?.value]).toEqual([15, 6])
    expect([tired(), warnings(entry)]).toEqual([0, []])
  })

  test('warps everyone in a botch', () => {
    const { table, cast, warped } = setUp()
    table.magus('Bo')
    cast(five, { roll: [0], 'roll.botch': [0, 0, 2, 3, 4, 5] })
    expect([warped(), warped('Bo'), table.who('Bo').twilightDue.size]).toEqual([2, 2, 1])
  })

  test('needs twice the spell’s level, of which each Vigil gives 10 less', () => {
    const { table, cast } = setUp()
    table.magus('Bo')
    expect(warnings(cast({ ...five, method: 'ritual' }))).toContain(
      'The levels of Wizard’s Vigil must count for 100, and count for 80.',
    )
  })

  test.each([
    [['Mercurian Magic'], 2],
    [[], 4],
  ])('halves a Mercurian’s vis only among Mercurians: %j', (traits, pawns) => {
    const { table, cast } = setUp({ traits: ['Mercurian Magic'] })
    table.magus('Bo', { traits })
    expect(totalOf(cast({ method: 'ritual', communion: ['Bo'] }), 'Pawns the Ritual needs')?.value).toBe(
      pawns,
    )
  })
})

describe('Multiple Casting', () => {
  test('rolls each copy by itself, at its own target, and sums the Fatigue', () => {
    const { table, cast, master, tired, wounds } = setUp()
    master('Ada', 15, ['Multiple Casting'])
    table.add('Wat')
    table.add('Odo')
    const values = { spell: 'Dart', bonus: -15, copies: 2, target: 'Wat', alsoAt: ['Odo'], inflicts: 'light' }
    const { account } = cast(values, { roll: [2], copy2: [1, 7], copy3: [3] })
    expect(account.summary).toContain('2 of 3 times')
    expect([tired(), wounds('Wat'), wounds('Odo')]).toEqual([2, [], ['light', 'light']])
  })

  test('pays a Ritual’s vis for each copy, and warns of more copies than the Mastery', () => {
    const { cast, master } = setUp()
    master('Ada', 5, ['Multiple Casting'])
    const entry = cast({ spell: 'Dart', method: 'ritual', copies: 2 }, { copy2: [5], copy3: [5] })
    expect(entry.effects.reduce((sum, one) => sum + (one.op === 'vis' ? one.by : 0), 0)).toBe(-12)
    expect(warnings(entry)).toContain('Mastery 1 allows 1 further copy.')
  })
})

describe('a spell’s target', () => {
  const dice = { damage: [5], soak: [2] }

  test.each([
    ['all', 11],
    ['half', 7],
    ['none', 2],
  ])('soaks with a stress die, and with armour that counts %s', (armour, soak) => {
    const { table, cast } = setUp()
    table.add('Wat')
    table.play({ kind: 'equip', who: 'Wat', items: [{ name: 'Chain Mail, full' }] })
    expect(totalOf(cast({ target: 'Wat', damage: 15, armour }, dice), 'Soak Total')?.value).toBe(soak)
  })

  test('is warped from the sixth magnitude, unless the spell is resisted, designed for them, or their own', () => {
    const { table, cast, warped } = setUp({ scores: { Ignem: 25 } })
    table.add('Wat')
    table.magus('Bo', { scores: { 'Parma Magica': 5 } })
    for (const values of [{ level: 25 }, { unwarping: true }, { target: 'Bo' }, { target: 'Ada' }, {}])
      cast({ level: 30, target: 'Wat', ...values })
    expect([warped('Wat'), warped('Bo'), warped()]).toEqual([1, 0, 0])
  })

  test('has the Virtues and Flaws that are ticked, and twice the resistance to a spell mastered for it', () => {
    const { table, cast, master, wounds } = setUp()
    table.magus('Bo', {
      traits: ['Special Circumstances', 'Weak Magic Resistance', 'Greater Immunity (fire)'],
    })
    const resistance = (values) => totalOf(cast({ target: 'Bo', ...values }), 'Magic Resistance')?.value
    expect([resistance({}), resistance({ targetApplies: ['Special Circumstances'] })]).toEqual([5, 8])
    master('Bo', 5, ['Magic Resistance'])
    expect(resistance({ spell: 'Dart' })).toBe(10)
    for (const values of [{}, { weakness: true, immune: true }, { weakness: true }])
      cast({ target: 'Bo', inflicts: 'light', ...values })
    expect(wounds('Bo')).toEqual(['light'])
  })

  test('dodges an aimed spell, which Magic Resistance does not stop', () => {
    const { table, cast, wounds } = setUp({ counts: { per: 1 }, scores: { Finesse: 3 } })
    table.magus('Bo', { scores: { 'Parma Magica': 9, Brawl: 2 } })
    const sling = (aim) => cast({ target: 'Bo', aimed: true, damage: 5 }, { ...dice, aim: [aim], dodge: [5] })
    expect(sling(3).account.summary).toContain('it misses Bo, 7 against 7')
    sling(4)
    expect(wounds('Bo')).toEqual(['medium'])
  })
})

test('three levels of Life Boost past the last do 15 + a stress die, soaked without armour', () => {
  const { table, cast, wounds } = setUp({ traits: ['Life Boost'], counts: { sta: 1 }, scores: { Vim: 6 } })
  table.play({ kind: 'equip', who: 'Ada', items: [{ name: 'Chain Mail, full', load: 0 }] })
  const { account } = cast({ lifeBoost: 8 }, { 'damage.boost': [4], 'soak.boost': [5] })
  expect(account.summary).toContain('(19 against Soak 8)')
  expect(wounds('Ada')).toEqual(['heavy'])
})

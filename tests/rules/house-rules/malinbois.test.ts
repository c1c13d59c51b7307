import { describe, expect, test } from 'vitest'
import { abilityNames } from '#rules/catalogue/offered'
import { rollInForce } from '#rules/game/casting/rolls'
import { importing } from '../../import/support'
import { offAndOn, roll, rowsOf, under } from './support'
import { totalOf, warnings } from '../../support/table'

const who = 'Hamo'
const THIRD = { edition: 3 } as const

describe('Confidence', () => {
  const RULE = 'malinbois.confidence'
  const staked = (table, dice, more = {}) => {
    table.add(who, { confidence: 4 })
    return roll(table, 'ability', { who, bonus: 3, easeFactor: 9, atStake: 2, ...more }, dice)
  }
  /** Score, in hand, out for the scene, out for the story. */
  const points = (table) => rowsOf(table, who, 'Confidence at stake').map(([, points]) => Number(points))
  const ends = (table, span) => table.play({ kind: 'spanEnds', span }) && points(table)

  test('two points add 2 to the roll and two botch dice', () => {
    const results = offAndOn(RULE, (table) => staked(table, { roll: [5] }), THIRD)
    expect(results.map((one) => [totalOf(one, 'Total').value, totalOf(one, 'Botch').value])).toEqual([
      [8, 1],
      [10, 3],
    ])
  })
  test('after a success they are back with the scene, and after a failure with the story', () => {
    const [won, lost] = [under([RULE], THIRD), under([RULE], THIRD)]
    staked(won, { roll: [5] })
    staked(lost, { roll: [2] })
    expect([points(won), ends(won, 'scene')]).toEqual([
      [4, 2, 2, 0],
      [4, 4, 0, 0],
    ])
    expect([ends(lost, 'day'), ends(lost, 'story')]).toEqual([
      [4, 2, 0, 2],
      [4, 4, 0, 0],
    ])
  })
  test.each([
    [0, 'a double botch', [3, 2, 0, 1]],
    [1, 'a botch', [2, 1, 0, 1]],
    [2, '5 against 9, a failure', [1, 0, 0, 1]],
    [3, '5 against 9, a failure', [1, 0, 0, 1]],
  ])('a double botch with %i points given up is %s', (givenUp, verdict, left) => {
    const table = under([RULE], THIRD)
    const { summary } = staked(table, { roll: [0], 'roll.botch': [0, 0, 4] }, { givenUp }).account
    expect([summary.split(': ')[1], points(table)]).toEqual([verdict, left])
  })
  test('it takes the place of the 3rd edition’s reroll', () => {
    const fields = ({ world }) => Object.keys(rollInForce(world.rules, 'ability').schema.shape)
    expect(offAndOn(RULE, fields, THIRD).map((keys) => keys.includes('reroll'))).toEqual([true, false])
  })
  test('the score is at most 6', () => {
    const table = under([RULE], THIRD)
    table.add(who, { confidence: 4 })
    expect(warnings(table.play({ kind: 'confidenceScore', who, score: 7 }))).toHaveLength(1)
    expect(points(table)).toEqual([6, 6, 0, 0])
  })
})

describe('botch severity', () => {
  const RULE = 'malinbois.botch-severity'
  const dice = { roll: [0], 'roll.botch': [0, 0], 'severity.1': [7], 'severity.2': [9], 'severity.3': [1, 4] }
  const botch = (ability) => (table) => {
    table.add(who, { scores: { [ability]: 5 } })
    return roll(table, 'ability', { who, ability, botchDice: 2 }, dice).account.summary.split(': ')[1]
  }
  test('a double botch throws three dice, less the Ability, unless it is magical', () => {
    expect(offAndOn(RULE, botch('Swim'), THIRD)).toEqual([
      'a double botch',
      'a double botch; severity 19, a major wound',
    ])
    expect(botch('Second Sight')(under([RULE]))).toBe('a double botch')
  })
  test.each([
    [1, 'nothing'],
    [2, 'one round'],
    [4, 'one round'],
    [5, 'minor'],
    [15, 'minor'],
    [16, 'major'],
    [32, 'major'],
    [33, 'potentially'],
    [40, 'potentially'],
    [41, ', lethal$'],
    [70, ', lethal$'],
    [71, 'allies'],
  ])('a severity of %i is %s', (severity, outcome) => {
    const table = under([RULE], THIRD)
    table.add(who, { scores: { Swim: 72 - severity } })
    const { summary } = roll(
      table,
      'botchSeverity',
      { who, ability: 'Swim' },
      { 'severity.1': [1, 1, 1, 9] },
    ).account
    expect(summary).toMatch(new RegExp(`severity ${severity}\\b.*${outcome}`))
  })
  test('a triple botch asks for six dice, and a 0 counts 0', () => {
    const table = under([RULE], THIRD)
    expect(roll(table, 'botchSeverity', { magnitude: 3 }).account.rolls).toHaveLength(6)
    expect(roll(table, 'botchSeverity', {}, { 'severity.1': [0] }).account.summary).toContain('severity 0')
  })
})

describe('Passions', () => {
  const RULE = 'malinbois.passions'
  const knight = (table) => table.add(who, { traits: ['Passion (Valour) +3'] }) && table
  const valour = (table) => rowsOf(table, who, 'Passions')?.[0].slice(1, 3)
  const activate = (table) => roll(table, 'ability', { who, passion: 'Valour' }, { roll: [4] })

  test('Valour bought for 3 has a score of 3 and 3 points, whether bought before the rule or under it', () => {
    expect(offAndOn(RULE, (table) => valour(knight(table)), THIRD)).toEqual([undefined, ['3', '3 of 3']])
    const table = knight(under([], THIRD))
    table.play({ kind: 'rule', rule: RULE, on: true })
    expect(valour(table)).toEqual(['3', '3 of 3'])
  })
  test('one point lasts the scene', () => {
    const table = knight(under([RULE], THIRD))
    expect([activate(table), activate(table)].map((one) => totalOf(one, 'Total').value)).toEqual([7, 7])
    expect(valour(table)).toEqual(['3', '2 of 3'])
  })
  test.each([
    ['triumph', [3, 3, 3]],
    ['success', [2, 3, 3]],
    ['inconclusive', [2, 2, 3]],
    ['disaster', [2, 2, 2]],
  ])(
    'after %s, the ends of scene, day and story leave %j points, and a rise in the score 3',
    (ending, left) => {
      const table = knight(under([RULE], THIRD))
      activate(table)
      const after = (span) => table.play({ kind: 'spanEnds', span, ending }) && parseInt(valour(table)[1])
      expect(['scene', 'day', 'story'].map(after)).toEqual(left)
      table.play({ kind: 'award', who, subject: 'Passion: Valour', xp: 4 })
      expect(valour(table)).toEqual(['4', '3 of 3'])
    },
  )
  test('a Passion can be renamed, and taken away', () => {
    const table = knight(under([RULE], THIRD))
    table.play({ kind: 'passion', who, was: 'Valour', name: 'Wrath', cost: 2, day: 1 })
    expect(rowsOf(table, who, 'Passions')).toEqual([['Wrath', '3', '1 of 2', '1 for the day']])
    table.play({ kind: 'passion', who, name: 'Wrath', cost: 0 })
    expect([valour(table), table.sheet(who).abilities]).toEqual([undefined, []])
  })
})

describe('merged Abilities', () => {
  const RULE = 'malinbois.merged-abilities'
  const figures = {
    scores: { Charm: 2, Charisma: 3, Pretend: 1, Scan: 1, Search: 2 },
    specialities: { Scan: 'woods' },
  }
  const xp = (table) => Object.fromEntries(table.sheet(who).abilities.map(({ name, xp }) => [name, xp]))

  test.each([
    [{}, { Acting: 1, Charm: 6, Search: 3 }],
    [{ keep: 'sum' }, { Acting: 1, Charm: 9, Search: 4 }],
  ])('adopting it with %j merges the sheets', (settings, merged) => {
    const table = under([], THIRD)
    table.add(who, figures)
    expect(xp(table)).toEqual({ Charisma: 6, Charm: 3, Pretend: 1, Scan: 1, Search: 3 })
    table.play({ kind: 'rule', rule: RULE, on: true, settings })
    expect([xp(table), [...table.who(who).specialities]]).toEqual([merged, [['Search', 'woods']]])
  })
  test('Oratory is offered, and Charisma is not', () => {
    const names = offAndOn(RULE, ({ world }) => abilityNames(world), THIRD)
    expect([
      names[0].includes('Oratory'),
      names[1].includes('Oratory'),
      names[1].includes('Charisma'),
    ]).toEqual([false, true, false])
  })
  test('an imported sheet is merged', async () => {
    const { take, sheet } = await importing({ edition: 3, rules: [RULE] })
    await take(
      'Hamo\nCharacteristics: Int 0, Per +1, Pre 0, Com 0, Str +1, Sta +1, Dex 0, Qik 0\nAge: 30\nAbilities: Charisma 3, Charm 1',
    )
    expect((await sheet(who)).abilities.map(({ name, score }) => [name, score])).toEqual([['Charm', 3]])
  })
})

test.each([
  { name: 'Passion (Valour)', points: 3 },
  { name: 'Passion (Valour) +3' },
  { name: 'passion: valour', size: 'major' },
  { name: 'Passion +3 (Valour)' },
])('a Passion bought as %j has a score of 3 and 3 points, and goes with its Virtue', (trait) => {
  const table = under(['malinbois.passions'], { edition: 3 })
  table.add('Hamo')
  const take = (value) =>
    table.play({ kind: 'sheet', who: 'Hamo', puts: [{ list: 'traits', key: 'p', value }] })
  take({ ...trait, kind: 'virtue' })
  expect(rowsOf(table, 'Hamo', 'Passions')).toEqual([['Valour', '3', '3 of 3', 'None']])
  take(null)
  expect(rowsOf(table, 'Hamo', 'Passions')).toBeUndefined()
})

test('a scene is a triumph for one Passion and a disaster for another', () => {
  const table = under(['malinbois.passions'], { edition: 3 })
  for (const who of ['Hamo', 'Ilse']) {
    table.add(who, { traits: ['Passion +2 (Love)'] })
    roll(table, 'ability', { who, passion: 'Love' }, { roll: [5] })
  }
  table.play({ kind: 'spanEnds', ending: 'triumph', others: [{ who: 'Ilse', ending: 'disaster' }] })
  expect(['Hamo', 'Ilse'].map((who) => rowsOf(table, who, 'Passions')[0][2])).toEqual(['2 of 2', '1 of 2'])
})

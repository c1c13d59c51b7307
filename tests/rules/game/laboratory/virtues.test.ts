import { describe, expect, test } from 'vitest'
import { agingOf } from '#rules/game/aging/topic'
import { levelsLost } from '#rules/game/combat/wounds'
import { Table, totalOf, warnings } from '../../../support/table'

/** The figures are those of the core book. */

const who = 'Ada'
/** Her Creo Ignem Lab Total is 10 + 10 + Magic Theory 2, in no aura. */
const maga = (traits: string[], figures = {}) => {
  const table = new Table({ aura: 0 })
  table.magus(who, {
    age: 40,
    traits,
    scores: { Creo: 10, Ignem: 10, Corpus: 10, 'Magic Theory': 2, Latin: 4 },
    ...figures,
  })
  return table
}
const pawns = ({ effects }) => effects.reduce((sum, { op, by }) => sum - (op === 'vis' ? by : 0), 0)
const labTotal = ({ account }) => account.lines[0].totals[0].value
const overLimit = (entry) => warnings(entry).some((text) => text.includes('in a season'))
const rolls = (table) => [...agingOf(table.world, table.who(who))].map(({ input }) => input)

describe('A Longevity Ritual of 8 pawns, with a limit of 4 in a season', () => {
  const ritual = (more) => ({ kind: 'longevity', who, ...more })

  test('takes 4 pawns and four Fatigue levels, which are outside the limit and cost 5 of the total', () => {
    const entry = maga(['Imbued with the Spirit of Corpus']).play(ritual({ fatigueForVis: 4 }))
    expect([pawns(entry), labTotal(entry), overLimit(entry)]).toEqual([4, 17, false])
  })

  test('warns a magus who is imbued with another Form', () =>
    expect(
      warnings(maga(['Imbued with the Spirit of Ignem']).play(ritual({ fatigueForVis: 1 }))).join(),
    ).toMatch(/not Imbued/))

  test('takes 2 pawns and a leper’s Medium Wound, which is inside the limit and costs 3', () => {
    const table = maga(['Leper Magus'])
    const entry = table.play(ritual({ woundForVis: 'medium' }))
    expect([pawns(entry), labTotal(entry), overLimit(entry)]).toEqual([2, 19, true])
    expect([...table.who(who).wounds.values()]).toMatchObject([{ severity: 'medium' }])
  })
})

describe('One more aging roll', () => {
  const spell = { who, technique: 'Creo', form: 'Ignem', level: 5, applies: ['Leper Magus'] }
  const mortify = (table) => table.play({ kind: 'roll', roll: 'casting', values: spell }, { roll: [5] })

  test('comes with a leper’s fourth wound of the year, and adds no year', () => {
    const table = maga(['Leper Magus'])
    expect(warnings(mortify(table)).join()).not.toMatch(/must heal/)
    expect(warnings(mortify(table)).join()).toMatch(/must heal/)
    mortify(table)
    expect(rolls(table)).toHaveLength(1)
    mortify(table)
    const [, further] = rolls(table)
    expect(table.play(further, { aging: [5] }).account.aging?.age).toBe(40)
  })

  test('comes with a year in Baneful Circumstances, even for the ageless', () => {
    expect(rolls(maga(['Baneful Circumstances']))).toHaveLength(1)
    expect(rolls(maga(['Baneful Circumstances'], { baneful: true }))).toHaveLength(2)
    expect(rolls(maga(['Baneful Circumstances'], { baneful: true, ageless: true }))).toHaveLength(1)
  })
})

describe('Magical Memory', () => {
  const arrows = {
    kind: 'charge',
    who,
    name: 'Arrows',
    power: { spell: { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 15 } },
  }
  const charges = (entry) => totalOf(entry, 'Charges')?.value

  test.each([
    [['Magical Memory'], 5],
    [[], 2],
  ])('with %j, a second batch has %i charges though the Lab Text is lost', (traits, expected) => {
    const table = maga(traits)
    expect(charges(table.spend(arrows))).toBe(2)
    table.play({ kind: 'bookLoss', book: [...table.state.books.keys()][0] })
    expect(charges(table.spend(arrows))).toBe(expected)
  })

  test('serves a magus still when weather witches enchant in their own way', () => {
    const table = maga(['Magical Memory'])
    table.play({ kind: 'rule', rule: 'spear-peak.weather-witches', on: true })
    expect([charges(table.spend(arrows)), charges(table.spend(arrows))]).toEqual([2, 5])
  })

  test('keeps another’s Lab Text that was followed once', () => {
    const table = maga(['Magical Memory'])
    table.magus('Bo', { age: 40, scores: { Creo: 10, Ignem: 10, 'Magic Theory': 2 } })
    table.spend({ ...arrows, who: 'Bo' })
    expect(charges(table.preview(arrows))).toBe(2)
    table.spend({ ...arrows, text: [...table.state.books.keys()][0] })
    expect(charges(table.spend(arrows))).toBe(5)
  })
})

test('Exciting Experimentation offers the result of a second die', () => {
  const spell = { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 5 }
  const dice = { experiment: [3], result: [2], 'result.other': [8] }
  const entry = maga(['Exciting Experimentation']).play(
    { kind: 'invent', who, spell, experiment: true },
    dice,
  )
  expect(warnings(entry).join()).toMatch(/second die gives “Complete failure”/)
})

test('an insight leaves a Lab Text of level 30, from which another gains it without a roll', () => {
  const table = maga([])
  table.magus('Bo', { age: 40 })
  const seeking = { kind: 'seekInsight', research: 'Runes', source: 'a stone' }
  table.spend({ ...seeking, who }, { insight: [1, 9] })
  const [[text, book]] = table.state.books
  expect(book).toMatchObject({ kind: 'labText', level: 30 })
  table.spend({ ...seeking, who: 'Bo', text })
  expect(table.who('Bo').research.get('runes')?.insights).toBe(1)
})

test('shorthand that is explained while writing up is understood to Latin × 20', () => {
  const table = maga([])
  table.magus('Bo', { age: 40 })
  table.spend({ kind: 'writeUp', who, assistants: ['Bo'] })
  expect(table.who('Bo').decoded.get(who)).toBe(80)
})

test('Carolus, who misses his recovery from Addled seasons by 7, is Weary for the season', () => {
  const table = maga([])
  table.who(who).withdrawal.set(`${table.season}`, 7)
  expect(levelsLost(table.world, table.who(who))).toBe(2)
})

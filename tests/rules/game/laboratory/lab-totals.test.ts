import { describe, expect, test } from 'vitest'
import { Spell } from '#shared/spell'
import { auraBotchDice, auraTerm, castingScore } from '#rules/game/magic/arts'
import { labTotals } from '#rules/game/laboratory/view'
import { pawnsIn } from '#rules/engine/state'
import { type Figures, gains, type Setting, Table, totalOf, warnings } from '../../../support/table'

const spell = (more: Partial<Spell> = {}) =>
  Spell.parse({ name: 'Ward', technique: 'Rego', form: 'Vim', level: 20, ...more })
const invent = (more: Partial<Spell> = {}) => ({ kind: 'invent' as const, who: 'Magus', spell: spell(more) })

const lab = (figures: Figures, setting: Setting = { aura: 5 }) => {
  const table = new Table(setting)
  table.magus('Magus', figures)
  return table
}
const labTotal = (table: Table, input: Parameters<Table['play']>[0]) =>
  totalOf(table.preview(input), 'Lab Total')?.value

/** The book's Tillitus, whose Rego Vim Lab Total is 25. */
const tillitus = (traits: string[] = [], scores = {}) =>
  lab({
    counts: { int: 5 },
    scores: { Rego: 5, Vim: 5, 'Magic Theory': 3, ...scores },
    traits: ['Puissant Magic Theory', ...traits],
  })

describe('Core book, Laboratory: Lab Totals', () => {
  test('Tillitus has 25; Mari has 34, and 3 more for a similar spell of level 15', () => {
    expect(labTotal(tillitus(), invent())).toBe(25)
    const mari = lab({
      counts: { int: 3 },
      scores: { Rego: 12, Vim: 7, 'Magic Theory': 4 },
      traits: ['Puissant Rego'],
    })
    expect([undefined, 15, 11, 25].map((similar) => labTotal(mari, { ...invent(), similar }))).toEqual([
      34, 37, 37, 39,
    ])
  })

  test.each([
    [10, 25],
    [11, 13],
    [20, -5],
    [21, undefined],
  ])('%i days lost leave a total of 25 at %s', (daysLost, value) => {
    expect(labTotal(tillitus(), { ...invent(), daysLost })).toBe(value)
  })

  test.each<[string, Partial<Spell>, number, number]>([
    ['Inventive Genius', {}, 28, 25],
    ['Creative Block', {}, 22, 25],
    ['Adept Laboratory Student', {}, 25, 31],
    ['Weak Scholar', {}, 25, 19],
    ['Deficient Vim', {}, 12, 12],
    ['Deficient Ignem', {}, 25, 25],
    ['Deficient Ignem', { requisites: ['Ignem'] }, 12, 12],
    ['Short-Ranged Magic', { range: 'Voice' }, 12, 12],
    ['Short-Ranged Magic', { range: 'Touch' }, 25, 25],
  ])(
    '%s, for a spell with %j, makes 25 into %i unaided and %i from another’s text',
    (trait, more, unaided, aided) => {
      const table = tillitus([trait], { Ignem: 9 })
      const text = table.book({ kind: 'labText', subject: 'ReVi', level: 20 })
      expect([labTotal(table, invent(more)), labTotal(table, { ...invent(more), text })]).toEqual([
        unaided,
        aided,
      ])
    },
  )

  test('the Lab Text of an Incomprehensible author halves the total', () => {
    const table = tillitus()
    table.magus('Author', { traits: ['Incomprehensible'] })
    const text = table.book({ kind: 'labText', subject: 'ReVi', level: 20, authorId: 'Author' })
    expect(labTotal(table, { ...invent(), text })).toBe(12)
  })

  test.each([
    ['Magic', 5, 'Magic', 5, 0],
    ['Faerie', 5, 'Magic', 2, 5],
    ['Divine', 2, 'Magic', -6, 2],
    ['Divine', 3, 'Magic', -9, 3],
    ['Divine', 3, 'Faerie', -12, 3],
    ['Divine', 3, 'Infernal', -15, 3],
    ['Infernal', 4, 'Divine', 0, 0],
  ] as const)(
    'Realm Interaction: a %s aura of %i gives a %s power %i, and %i botch dice',
    (realm, aura, power, bonus, dice) => {
      expect([auraTerm({ realm, aura }, power).value, auraBotchDice({ realm, aura }, power)]).toEqual([
        bonus,
        dice,
      ])
    },
  )
})

describe('Core book, Help in the Laboratory', () => {
  test.each<[Figures, number]>([
    [{ counts: { int: 3 }, scores: { 'Magic Theory': 2 } }, 30],
    [{ counts: { int: -3 }, scores: { 'Magic Theory': 1 } }, 23],
    [{ counts: { int: 2 }, scores: { 'Magic Theory': 2 }, age: 9 }, 26],
    [{ scores: { 'Magic Theory': 1 }, traits: ['Inventive Genius'] }, 29],
  ])('an apprentice with %j makes 25 into %i, and both gain exposure', (figures, value) => {
    const table = tillitus()
    table.add('Filia', { kind: 'apprentice', ...figures })
    const season = table.play({ ...invent(), assistants: ['Filia', 'Filia'] })
    expect(totalOf(season, 'Lab Total')?.value).toBe(value)
    expect([gains(season, 'Magus'), gains(season, 'Filia')]).toEqual([
      { 'Magic Theory': 2 },
      { 'Magic Theory': 2 },
    ])
  })

  test('assistants number up to Leadership, and need The Gift and Magic Theory', () => {
    const table = tillitus()
    table.magus('Filia', { scores: { 'Magic Theory': 1 } })
    table.add('Cook')
    expect(warnings(table.play({ ...invent(), assistants: ['Filia', 'Cook'] }))).toEqual([
      'Magus can direct 1 assistant.',
      'An assistant needs The Gift and Magic Theory 1.',
    ])
  })
})

describe('Core book, Inventing Spells and Using Laboratory Texts', () => {
  test.each([
    [5, 20, false, 4],
    [5, 12, false, 1],
    [5, 13, false, 2],
    [7, 25, false, 13],
    [7, 25, true, 1],
    [0, 20, false, 0],
    [0, 20, true, 1],
    [0, 21, true, 0],
  ])(
    'at a total of 20 + %i, level %i (from a text: %s) takes %i seasons, 0 being never',
    (Vim, level, fromText, time) => {
      const table = tillitus([], { Vim })
      const text = fromText ? table.book({ kind: 'labText', subject: 'ReVi', level }) : undefined
      // Exposure goes elsewhere, so that the total stays as it is.
      const known = Array.from({ length: 14 }, () => {
        table.spend({ ...invent({ level }), text, exposure: ['Latin'] })
        return table.who('Magus').spells.size
      })
      expect(known.indexOf(1) + 1).toBe(time)
    },
  )

  test('the work waits through other seasons, and ends in a spell and its Lab Text', () => {
    const table = tillitus(['Flawless Magic'])
    expect(table.spend(invent()).account.seasonsLeft).toBe(3)
    table.spend({ kind: 'extract', who: 'Magus' })
    expect(table.sheet('Magus').projects).toMatchObject([{ points: 5, needed: 20 }])
    for (let season = 0; season < 3; season++) table.spend(invent())
    expect(table.sheet('Magus')).toMatchObject({ projects: [], spells: [{ name: 'Ward', mastery: 1 }] })
    expect([...table.state.books.values()]).toMatchObject([{ kind: 'labText', level: 20, authorId: 'Magus' }])
  })
})

describe('Core book, Vis Extraction', () => {
  test.each([
    [0, 2],
    [1, 3],
    [10, 3],
  ])('a Creo Vim total of 20 + %i gives %i pawns', (Creo, pawns) => {
    const table = tillitus([], { Creo })
    table.play({ kind: 'extract', who: 'Magus', store: 'Magus' })
    expect(pawnsIn(table.state, 'Magus', 'Vim')).toBe(pawns)
  })

  test('another Form takes its Virtue, and counts as a requisite', () => {
    const input = { kind: 'extract' as const, who: 'Magus', form: 'Aquam' as const }
    const table = tillitus(['Extractor of Aquam Vis'], { Creo: 5 })
    expect(warnings(table.play(input))).toEqual([])
    expect(pawnsIn(table.state, 'covenant', 'Aquam')).toBe(2)
    expect(warnings(tillitus().play(input))).toEqual([
      'That takes the Virtue Extractor of Aquam Vis, or Hermetic Alchemy.',
    ])
  })
})

describe('Core book, Casting Score, Requisites and Magical Focus', () => {
  const focus = ['Major Magical Focus (birds)']
  const fiery = { requisites: ['Ignem' as const] }

  test.each<[Record<string, number>, string[], Partial<Spell>, number]>([
    [{ Rego: 18, Vim: 15, 'Mastery: Ward': 2 }, ['Puissant Rego'], {}, 38],
    [{ Rego: 10, Vim: 15, 'Mastery: Ward': 1 }, [], {}, 26],
    [{ Vim: 13, Ignem: 6 }, [], fiery, 6],
    [{ Vim: 13, Ignem: 15 }, [], fiery, 13],
    [{ Vim: 13, Ignem: 6 }, ['Puissant Ignem'], fiery, 9],
    [{ Rego: 14, Vim: 18, Ignem: 10 }, focus, { ...fiery, focus: true }, 34],
    [{ Rego: 14, Vim: 18 }, focus, { focus: true }, 46],
    [{ Rego: 9, Vim: 12, Ignem: 4 }, focus, { ...fiery, focus: true }, 17],
    [{ Aquam: 12, Ignem: 4 }, ['Elemental Magic'], { ...fiery, form: 'Aquam' }, 12],
    [{ Rego: 6, Vim: 11 }, ['Deficient Rego'], {}, 8],
    [{ Vim: 10 }, ['Method Caster'], {}, 13],
    [{ Vim: 10 }, ['Poor Formulaic Magic'], {}, 5],
    [{ Vim: 10 }, ['Poor Formulaic Magic'], { ritual: true }, 10],
  ])('%j with %j casts a Rego Vim spell with %j at %i', (scores, traits, more, value) => {
    const table = lab({ scores, traits })
    expect(castingScore(table.world, table.who('Magus'), spell(more)).value).toBe(value)
  })
})

test.each(['enchanting items', 'enchanting', 'enchantments', 'items'])(
  'the table of Lab Totals counts a speciality in %s, as a season of enchanting does',
  (speciality) => {
    const table = lab({ scores: { 'Magic Theory': 3 }, specialities: { 'Magic Theory': speciality } })
    const power = { spell: spell({ technique: 'Creo', form: 'Animal', level: 5 }) }
    const inSeason = labTotal(table, { kind: 'charge', who: 'Magus', name: 'Potion', power })
    const inTable = labTotals(table.world, table.who('Magus'), 'item')[0]?.[0]?.value
    expect([inSeason, inTable]).toEqual([9, 9])
  },
)

import { expect, test } from 'vitest'
import { modesUnder } from '#rules/game/apprentices/training'
import { details, offAndOn, tableOf } from './support'
import { gains, totalOf, warnings } from '../../../support/table'
import { newSaga } from '../../../support/saga'

const RULE = 'amurgsval.apprentice-training'
const spell = { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 5 } as const

const school = (table) => {
  table.magus('Ilse', {
    counts: { int: 3 },
    scores: { Creo: 10, 'Magic Theory': 6, Finesse: 3, Penetration: 3 },
  })
  table.add('Pia', { kind: 'apprentice', master: 'Ilse', scores: { Creo: 0, 'Speak German': 1 } })
  return table
}
const yearEnds = (table) => {
  table.season += 3 - (table.season % 4)
  return table.spend({ kind: 'grant', rule: RULE })
}

test('fifteen years of annual xp make the package, and 15 free xp', () => {
  const [off, on] = offAndOn('apprentice-training', (table) => {
    school(table)
    for (let year = 0; year < 15; year++) yearEnds(table)
    return Object.fromEntries(table.sheet('Pia').abilities.map(({ name, score, xp }) => [name, [score, xp]]))
  })
  expect(off).toEqual({ 'Speak German': [1, 1] })
  const { Finesse, Penetration, ...rest } = on
  expect(rest).toMatchObject({
    'Magic Theory': [5, 15],
    'Parma Magica': [2, 3],
    'Hermes History': [2, 3],
    'Hermes Lore': [2, 3],
    'Speak German': [4, 10],
    'Speak Latin': [5, 15],
    'Scribe Latin': [3, 6],
  })
  expect(Finesse[1] + Penetration[1] + (rest['Artes Liberales']?.[1] ?? 0)).toBe(15)
})

test('a taught and a pushed season cost nothing, a third costs annual xp, and exposure gives none', () => {
  const table = school(tableOf('apprentice-training'))
  const practice = { kind: 'practice', who: 'Pia', shares: [{ subject: 'Finesse' }] }
  const seasons = [{ kind: 'teach', who: 'Ilse', subject: 'Creo', pupils: ['Pia'] }, practice, practice].map(
    (one) => table.spend(one),
  )
  expect(seasons.map((one) => details(one).find((text) => text.includes('season')))).toEqual([
    'The year’s taught season',
    'The year’s pushed season',
    'A real season of training: 1 less annual xp',
  ])
  expect(gains(table.play({ kind: 'work', who: 'Pia', shares: [{ subject: 'Finesse' }] }))).toEqual({
    Finesse: 0,
  })
  expect(details(table.preview({ kind: 'work', who: 'Pia', shares: [{ subject: 'Finesse' }] }))).toContain(
    'Part of the annual xp',
  )
  expect(totalOf(yearEnds(table), 'Annual xp')?.value).toBe(2)
})

test.each([
  ['pushed', [], true],
  ['pushed', ['Ilse'], false],
  ['taught', [], false],
  ['taught', ['Ilse'], true],
])(
  'with spells barred from the %s season, inventing with the help of %j warns: %s',
  (noSpells, assistants, warns) => {
    const table = school(tableOf('apprentice-training', true, { noSpells }))
    const season = table.preview({ kind: 'invent', who: 'Pia', spell, assistants })
    expect(warnings(season).some((text) => text.includes('may not go to spells'))).toBe(warns)
    expect(totalOf(season, 'Lab Total')?.value).toBe(assistants.length ? 6 : 0)
  },
)

test('the wizard proposes the package, and reaches it on two seasons a year', async () => {
  expect(offAndOn('apprentice-training', ({ world }) => Object.keys(modesUnder(world.rules))[0])).toEqual([
    'standard',
    'amurgsval',
  ])
  const { call, add, shelve } = await newSaga({ edition: 3, rules: [RULE] })
  const arts = [
    'Creo',
    'Intellego',
    'Muto',
    'Perdo',
    'Rego',
    'Animal',
    'Aquam',
    'Auram',
    'Corpus',
    'Herbam',
    'Ignem',
    'Imaginem',
    'Mentem',
    'Terram',
    'Vim',
  ]
  const scores = {
    ...Object.fromEntries(arts.map((art) => [art, 10])),
    'Speak German': 4,
    'Speak Latin': 5,
    'Magic Theory': 6,
    Finesse: 3,
  }
  const master = await add('Ilse', { facts: { kind: 'magus' }, scores })
  for (const subject of arts) await shelve({ title: `On ${subject}`, subject, level: 8 })
  const { curriculum } = await call('apprentices.preview', {
    draft: { step: 'curriculum', master, source: 'made', child: { name: 'Pia' } },
  })
  const goals = curriculum.end.scores.filter(({ goal }) => goal)
  expect(goals.map(({ subject }) => subject)).toEqual(
    expect.arrayContaining(['Hermes History', 'Scribe Latin', 'Speak German']),
  )
  expect(goals.filter(({ score, goal }) => score < goal)).toEqual([])
  expect(curriculum.masterSeasons).toBe(15)
  expect(curriculum.seasons.filter(({ title }) => /Hermes|Latin|Parma/.test(title))).toEqual([])
  expect(
    curriculum.seasons.flatMap((one) => one.details).filter((text) => text.includes('real season')),
  ).toEqual([])
})

test.each(['before', 'after'])(
  'a Student Virtue that is made %s the rule waits for the Gauntlet',
  (order) => {
    const table = tableOf('apprentice-training', order === 'after')
    const settings = { title: 'Student', terms: [{ total: 'advancement', add: 2 }] }
    table.play({ kind: 'rule', rule: 'own.trait-1', on: true, settings })
    if (order === 'before') table.play({ kind: 'rule', rule: RULE, on: true, settings: {} })
    const gained = (kind, traits) => {
      const who = table.add(`${kind} ${traits}`, { kind, traits, scores: { Finesse: 1 } }).id
      return gains(table.preview({ kind: 'practice', who, shares: [{ subject: 'Finesse' }] })).Finesse
    }
    const more = (kind) => gained(kind, ['Student']) - gained(kind, [])
    expect([more('apprentice'), more('magus')]).toEqual([0, expect.closeTo(2 / 5)])
  },
)

import { describe, expect, test } from 'vitest'
import { livingConditions } from '#rules/game/aging/aging-roll'
import { usualGoal } from '#rules/game/apprentices/training'
import { rollerOf } from '#rules/game/casting/roller'
import { score } from '#rules/game/characters/scores'
import { roll, rowsOf, under } from './support'
import { gains, totalOf } from '../../support/table'

const who = 'Ada'
const [THIRD, FOURTH] = [3, 4].map((edition) => ({ edition, aura: 0 }))
const LETTERS = { 'Speak Latin': 5, 'Scribe Latin': 3 }
const scoreOf = (table, subject, name = who) => score(table.world.rules, table.who(name), subject)

test.each([
  [5, 1, 240, 120, 'Artes Liberales'],
  [4, 3, 270, 150, 'Scribe Latin'],
  [3, 3, 240, 120, 'Scribe Latin'],
])(
  'in edition %i a Gauntlet gives Confidence %i, after %i xp, %i spell levels and %s',
  (edition, confidence, xp, spellLevels, letters) => {
    const table = under([], { edition })
    const pupil = table.add(who, { kind: 'apprentice' })
    const goal = usualGoal(table.world, table.magus('Ilse'), pupil)
    expect(goal).toMatchObject({ xp, spellLevels })
    expect(goal.scores.map(({ subject }) => subject)).toEqual([
      'Latin',
      letters,
      'Magic Theory',
      'Parma Magica',
    ])
    table.play({ kind: 'gauntlet', who, result: 'passed' })
    expect(table.sheet(who).confidence).toMatchObject({ score: confidence, points: 3 })
  },
)

describe('Amurgsval', () => {
  const writing = (table, subject) =>
    table.preview({ kind: 'write', who, title: 'Opus', book: 'summa', subject })

  test('five levels of Increased Understanding allow Mentem 30, and no other Art', () => {
    const table = under(['amurgsval.writing'], THIRD)
    table.magus(who, {
      scores: { ...LETTERS, Mentem: 30, Ignem: 30 },
      traits: ['Increased Understanding: Mentem (x5)'],
    })
    expect(['Mentem', 'Ignem'].map((art) => totalOf(writing(table, art), 'Highest').value)).toEqual([30, 15])
  })
  test.each([
    [['Strong Writer'], 5.333],
    [[], 4],
  ])('with %j a Knowledge is written at %d', (traits, rate) => {
    const table = under(['amurgsval.writing'], THIRD)
    table.magus(who, { scores: { ...LETTERS, 'Enigmatic Wisdom': 8 }, traits })
    expect(totalOf(writing(table, 'Enigmatic Wisdom'), 'Points this season').value).toBe(rate)
  })
  test('an unsupervised layman’s copy teaches nothing', () => {
    const table = under(['amurgsval.copying'], THIRD)
    table.add('Odo', { scores: { ...LETTERS, 'Magic Theory': 3 } })
    table.magus(who, { scores: LETTERS })
    table.spend({ kind: 'copy', who: 'Odo', books: [table.book({ subject: 'Ignem', level: 4 })] })
    const taught = [...table.state.books.keys()].map(
      (book) => gains(table.preview({ kind: 'read', who, book })).Ignem,
    )
    expect(taught).toEqual([6, 0])
  })
  test('Scribe goes by alphabet on a sheet, and in the pace of copying', () => {
    const table = under(['amurgsval.speak-and-scribe'], THIRD)
    table.add(who, { scores: { 'Speak Persian': 4, 'Scribe Persian': 1, 'Scribe German': 4 } })
    expect(table.sheet(who).abilities.map(({ name, score }) => `${name} ${score}`)).toEqual([
      'Scribe Arabic 1',
      'Scribe Latin 4',
      'Speak Persian 4',
    ])
    const books = [table.book({ subject: 'Medicine', level: 4, language: 'Persian' })]
    expect(totalOf(table.preview({ kind: 'copy', who, books }), 'Points this season').value).toBe(6 + 1)
  })
  test('a season of vis leaves its side effect, or teaches something else', () => {
    const table = under(['amurgsval.vis-side-effects'], THIRD)
    table.magus(who, { scores: { Creo: 15 } })
    const study = (more) => table.spend({ kind: 'studyVis', who, art: 'Creo', ...more }, { study: [7] })
    study({ sideEffect: 'Moss' })
    expect(rowsOf(table, who, 'Side effects of vis')).toEqual([['Moss', '1 level of Creo', 'Spring 1220']])
    study({ instead: 'Finesse' })
    expect([scoreOf(table, 'Creo'), scoreOf(table, 'Finesse')]).toEqual([16, 1])
  })
  test.each([
    ['Obese', 'sta'],
    ['Magic Susceptibility', 'sta'],
    ['Social Handicap', 'com'],
  ])('%s takes up to 3 off a roll, by its ticks', (trait, characteristic) => {
    const table = under(['amurgsval.aura-mutations'], THIRD)
    const { circumstances } = rollerOf(table.world, table.add(who, { traits: [trait] }))
    const totals = [[], circumstances].map(
      (applies) =>
        totalOf(roll(table, 'ability', { who, characteristic, applies }, { roll: [5] }), 'Total').value,
    )
    expect(totals).toEqual([5, 2])
  })
  test('an Aptitude adds to Soak', () => {
    const table = under(['amurgsval.confidence-dice', 'amurgsval.aptitudes'], THIRD)
    table.add(who, { traits: ['Aptitude with Combat +3'] })
    expect(
      totalOf(roll(table, 'amurgsval.soak', { who, aptitude: true }, { roll: [5] }), 'Soak Total').value,
    ).toBe(8)
  })
  test('a mastered Ritual on a simple die lists no botch dice', () => {
    const table = under(['amurgsval.mastered-rituals'], THIRD)
    const spell = { name: 'Well', technique: 'Creo', form: 'Aquam', level: 20 }
    table.magus(who, { scores: { 'Mastery: Well': 1 } })
    table.play({ kind: 'sheet', who, puts: [{ list: 'spells', key: 'well', value: spell }] })
    const cast = roll(table, 'casting', { who, ...spell, spell: 'Well', method: 'ritual' }, { roll: [0] })
    expect([cast.account.rolls.map(({ kind }) => kind), totalOf(cast, 'Botch')]).toEqual([
      ['simple'],
      undefined,
    ])
  })
})

describe('Malinbois', () => {
  test.each([
    [4, []],
    [5, ['light']],
    [16, ['heavy']],
    [36, ['incapacitating']],
  ])('a severity of %i leaves %j', (severity, wounds) => {
    const table = under(['malinbois.botch-severity'], THIRD)
    table.add(who, { scores: { Swim: 36 - severity } })
    roll(table, 'botchSeverity', { who, ability: 'Swim', wound: true }, { 'severity.1': [1, 1, 9] })
    expect([...table.who(who).wounds.values()].map((one) => one.severity)).toEqual(wounds)
  })
  test('after the merge, an old Ability is not offered, and its rolls and study go to the new', () => {
    const table = under(['malinbois.merged-abilities'], THIRD)
    table.add(who, { scores: { Scan: 3 } })
    expect(rollerOf(table.world, table.who(who)).abilities.map(({ name }) => name)).toEqual(['Search'])
    const rolled = roll(table, 'ability', { who, ability: 'Scan' }, { roll: [5] })
    expect([totalOf(rolled, 'Total').value, totalOf(rolled, 'Botch').value]).toEqual([8, 1])
    table.spend({ kind: 'award', who, subject: 'Scan', xp: 4 })
    expect(table.sheet(who).abilities.map(({ name, score }) => [name, score])).toEqual([['Search', 4]])
  })
})

describe('Spear Peak', () => {
  test.each([
    ['healing', {}],
    ['weatherSpell', { level: 30 }],
    ['mercurianRite', { level: 30 }],
  ])('a failed reroll of %s costs a point of Confidence', (id, values) => {
    const table = under(
      ['lab-confidence', 'healing-skills', 'weather-witches', 'mercurian-magic'].map(
        (one) => `spear-peak.${one}`,
      ),
      FOURTH,
    )
    table.add(who, { confidence: 3 })
    roll(table, id, { who, easeFactor: 9, reroll: true, ...values }, { roll: [2] })
    expect(table.who(who).facts.confidence).toBe(2)
  })
  test('three seasons at the trade give a master the Living Conditions of the wealthy', () => {
    const table = under(['spear-peak.social-backgrounds'], FOURTH)
    table.add(who, { traits: ['Master Craftsman (Smith)'] })
    const living = [1, 2, 3].map(
      () => table.spend({ kind: 'work', who }) && livingConditions(table.world, table.who(who)).value,
    )
    expect(living).toEqual([0, 0, 2])
  })
})

test('a Twilight mastery adds what its setting says', () => {
  const table = under(['twilight-moves.comprehend'], { aura: 0 }, { mastery: 3 })
  table.magus(who)
  table.play({ kind: 'playbook', who, arts: ['Auram'] })
  const scores = ['Auram', 'Ignem'].map(
    (form) => totalOf(roll(table, 'casting', { who, technique: 'Creo', form, level: 5 }), 'Score').value,
  )
  expect(scores).toEqual([3, 0])
})

describe('language exposure', () => {
  const RULE = 'nova-semitae.language-exposure'
  const granted = (table) =>
    table.play({ kind: 'grant', rule: RULE }).account.gains.map((one) => `${one.who} ${one.subject}`)

  test('goes to the covenant’s language, and not to a creature or an invented one', () => {
    const table = under([RULE])
    table.add('Wolf', { kind: 'creature' })
    table.add('Hamo')
    expect(granted(table)).toEqual([])
    table.add(who, { scores: { French: 5 } })
    for (const name of ['Huw', 'Nest']) table.add(name, { scores: { Welsh: 5 } })
    expect(granted(table)).toEqual(['Hamo Welsh', 'Ada Welsh', 'Huw Welsh', 'Nest Welsh'])
  })
  test.each(['Prejudice', 'Prejudiced (French)', 'Xenophobia', 'Pride', 'Recluse'])('%s hinders', (trait) => {
    const table = under([RULE], {}, { language: 'Welsh' })
    table.add(who, { personality: { [trait]: 1 } })
    expect(granted(table)).toEqual([])
  })
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rulesetFor } from '#rules/assemble'
import { withVariant } from '#rules/editions/with-variant'
import { usualGoal } from '#rules/game/apprentices/training'
import { ARTS } from '#shared/arts'
import { season } from '../../support/saga'
import { household, modestLibrary, SPELLS } from '../../support/apprentices'

const scoresOf = ({ scores }) => Object.fromEntries(scores.map(({ subject, score }) => [subject, score]))

const expectNewMagus = (standing, named = (subject) => subject, letters = { 'Artes Liberales': 1 }) => {
  expect(standing.xp).toBeGreaterThanOrEqual(240)
  expect(standing.spellLevels).toBeGreaterThanOrEqual(120)
  const scores = scoresOf(standing)
  for (const [subject, least] of Object.entries({ Latin: 4, 'Magic Theory': 3, ...letters }))
    expect(scores[named(subject)], subject).toBeGreaterThanOrEqual(least)
  expect(scores['Parma Magica']).toBe(1)
}

test.each([
  [5, SPELLS],
  [5, []],
  [4, SPELLS],
  [3, SPELLS],
])(
  'an able master raises the standard new magus in edition %i (case %#)',
  async (edition, spells) => {
    const letters = edition === 5 ? undefined : { 'Scribe Latin': 3 }
    const saga = await household({ master: { spells, scores: letters }, saga: { edition } })
    await modestLibrary(saga)
    const { curriculum, warnings } = await saga.begin()
    expect(warnings).toEqual([])
    expect(curriculum.seasons).toHaveLength(60)
    for (let year = 0; year < 15; year++)
      expect((await saga.closeYear()).needs.filter((one) => !/No year of birth/.test(one))).toEqual([])
    const progress = await saga.progress()
    expect(progress).toMatchObject({ status: 'passed', age: 22, house: 'Tytalus', owed: 0 })
    const { abilityFor } = rulesetFor(edition).procedures
    expectNewMagus(progress.now, (subject) => abilityFor(subject, { xp: new Map() }), letters)
    expect(progress.now).toEqual(curriculum.end)
  },
  30_000,
)

test('Latin and literacy come before books, and Parma last', async () => {
  const saga = await household()
  await modestLibrary(saga)
  const { seasons, masterSeasons, help } = (await saga.preview()).curriculum
  const first = (pattern) =>
    seasons.findIndex(({ title, details }) => pattern.test([title, ...details].join(' ')))
  expect(first(/^Read/)).toBeGreaterThan(Math.max(first(/Latin .*→ 4/), first(/Artes Liberales .*→ 1/)))
  expect(first(/Parma/)).toBeGreaterThanOrEqual(55)
  expect(masterSeasons).toBeGreaterThanOrEqual(15)
  expect(help.last).toBeGreaterThanOrEqual(2 + 3)
})

test('the wizard writes nothing until its last step, which is one Undo', async () => {
  const saga = await household()
  const before = await saga.exported()
  const draft = {
    master: saga.master,
    source: 'search',
    searches: [{ search: [3] }, { search: [9] }],
    child: { name: 'Wat' },
  }
  await saga.call('apprentices.keep', { draft })
  const { searches, begins } = await saga.preview(draft)
  expect(searches.map(({ found }) => found)).toEqual([false, true])
  expect(begins).toBe(season('Autumn 1220'))
  expect(await saga.exported()).toBe(before)
  expect((await saga.call('apprentices.open')).draft.child.name).toBe('Wat')
  await expect(saga.begin({ ...draft, searches: [{ search: [8] }] })).rejects.toThrow('found nobody')

  const { id, curriculum } = await saga.begin(draft)
  expect((await saga.call('apprentices.list')).coming).toMatchObject([{ name: 'Wat' }])
  expect((await saga.call('apprentices.progress', { who: id, at: curriculum.gauntlet })).now).toEqual(
    curriculum.end,
  )
  await saga.call('saga.undo')
  expect(await saga.exported()).toBe(before)
})

test('a goal out of reach is explained', async () => {
  const saga = await household()
  await saga.shelve({ title: 'De Igne', subject: 'Ignem', level: 12, quality: 10 })
  const scores = Object.entries({ Latin: 4, 'Artes Liberales': 1, Ignem: 15 }).map(([subject, score]) => ({
    subject,
    score,
  }))
  const { shortfalls } = (
    await saga.preview({ goal: { mode: 'standard', scores, spells: ['Nothing of the Kind'] } })
  ).curriculum
  expect(shortfalls).toEqual([
    expect.stringMatching(
      /^Ignem reaches 1[2-4] of 15. No teacher has more than 10, the best summa stops at 12/,
    ),
    expect.stringContaining('Nothing of the Kind is not known'),
  ])
})

test('plans of the master and of other readers are worked around, and the GM’s seasons are kept', async () => {
  const saga = await household({ child: { scores: { Latin: 4, 'Artes Liberales': 1, 'Magic Theory': 1 } } })
  const { master, pupil, fill } = saga
  const book = await saga.shelve({ title: 'De Creatione', subject: 'Creo', level: 15, quality: 15 })
  const rival = await saga.add('Drogo', {
    facts: { kind: 'magus' },
    scores: { Latin: 5, 'Artes Liberales': 1 },
  })
  await fill('Summer 1221', { kind: 'read', who: rival, book })
  await fill('Spring 1222', { kind: 'extract', who: master })
  await fill('Winter 1229', { kind: 'extract', who: master })
  const swim = { kind: 'practice', who: pupil, shares: [{ subject: 'Swim' }] }
  const { curriculum } = await saga.begin({ fixed: [{ season: season('Spring 1224'), activity: swim }] })
  const at = ({ seasons }, when) => seasons.find((one) => one.season === season(when)).activity
  expect(at(curriculum, 'Summer 1221').book).toBeUndefined()
  expect(at(curriculum, 'Summer 1222')).toMatchObject({ kind: 'teach', who: master })
  expect(at(curriculum, 'Summer 1224')).toMatchObject({ kind: 'teach', who: master })
  expect(at(curriculum, 'Winter 1229')).toMatchObject({ kind: 'extract', assistants: [pupil] })

  await fill('Spring 1225', swim)
  const again = await saga.call('apprentices.begin', {
    draft: (await saga.call('apprentices.open', { who: pupil })).draft,
  })
  for (const when of ['Spring 1224', 'Spring 1225']) expect(at(again.curriculum, when)).toMatchObject(swim)
  expect(at(again.curriculum, 'Summer 1225')).toMatchObject({ kind: 'teach', who: master })
  for (const year of [1221, 1225, 1229])
    expect(await saga.call('seasons.grid', { year })).toMatchObject({ clashes: 0, warnings: 0 })
})

test.each([
  [true, 'Spring 1235'],
  [false, 'Spring 1220'],
])(
  'all fifteen years run off stage in one step (years pass: %s)',
  async (yearsPass, now) => {
    const saga = await household({ master: { facts: { house: 'Bjornaer' } } })
    await saga.begin()
    const before = await saga.exported()
    expect(await saga.call('apprentices.offStage', { who: saga.pupil, yearsPass, seed: 'x' })).toEqual({
      warnings: [],
    })
    expect((await saga.call('saga.status')).current).toBe(season(now))
    const progress = await saga.progress()
    expect(progress).toMatchObject({ status: 'passed', age: 22 })
    expectNewMagus(progress.now)
    expect((await saga.figures()).traits.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Heartbeast', 'Hermetic Magus']),
    )
    await saga.call('saga.undo')
    expect(await saga.exported()).toBe(before)
  },
  30_000,
)

test('a variant’s kind of training is the one proposed', () => {
  const goal = { xp: 46, spellLevels: 0, scores: [], spells: [] }
  const rules = withVariant(rulesetFor(3), {
    label: 'Ours',
    trainingModes: { ours: { title: 'Ours', line: '', goal: () => goal } },
  })
  expect(usualGoal({ rules })).toEqual({ mode: 'ours', ...goal })
})

const between = (min, max) => fc.integer({ min, max })
const covenants = fc.record({
  edition: fc.constantFrom(5, 5, 5, 4, 3),
  house: fc.constantFrom('Bonisagus', 'Verditius', 'Jerbiton', 'Merinita', 'Flambeau'),
  arts: fc.array(between(5, 18), { minLength: 15, maxLength: 15 }),
  com: between(-3, 3),
  teaching: between(0, 5),
  latin: between(4, 6),
  int: between(-1, 3),
  age: between(7, 14),
  spells: fc.subarray(SPELLS),
  tutor: fc.boolean(),
  goal: between(0, 12),
  books: fc.array(
    fc.record({
      kind: fc.constantFrom('summa', 'tractatus'),
      subject: fc.constantFrom(...ARTS, 'Magic Theory', 'Latin'),
      level: between(2, 15),
      quality: between(4, 18),
    }),
    { maxLength: 14 },
  ),
  texts: fc.subarray(SPELLS),
})

test('any proposed curriculum raises no warning when played, and ends where it said', async () => {
  await fc.assert(
    fc.asyncProperty(covenants, async (given) => {
      const saga = await household({
        saga: { edition: given.edition },
        master: {
          facts: { house: given.house },
          characteristics: { int: 2, com: given.com },
          spells: given.spells,
          scores: {
            ...Object.fromEntries(ARTS.map((art, at) => [art, given.arts[at]])),
            Teaching: given.teaching,
            Latin: given.latin,
          },
        },
        child: { age: given.age, characteristics: { int: given.int } },
      })
      if (given.tutor)
        await saga.add('Brother Odo', { scores: { Latin: 5, Teaching: 2, 'Artes Liberales': 3 } })
      for (const book of given.books) await saga.shelve({ title: book.subject, ...book })
      for (const spell of given.texts)
        await saga.shelve({
          title: spell.name,
          kind: 'labText',
          subject: `${spell.technique} ${spell.form}`,
          level: spell.level,
          spell,
        })
      const { goals } = await saga.preview({ step: 'goal' })
      const { curriculum } = await saga.begin({ goal: goals[given.goal].goal })
      for (let year = 0; year < 15; year++) await saga.closeYear()
      const entries = await saga.call('journal.list')
      // Some Houses leave their Virtue to the player, which no curriculum can settle.
      expect(
        entries.flatMap(({ account }) => account.warnings).filter(({ id }) => id !== 'house-picks'),
      ).toEqual([])
      expect((await saga.progress()).now).toEqual(curriculum.end)
    }),
    { seed: 1220, numRuns: 10, endOnFailure: true },
  )
}, 120_000)

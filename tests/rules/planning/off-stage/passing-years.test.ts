import { expect, test } from 'vitest'
import { newSaga, newSession, season } from '../../../support/saga'

const READER = { Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 4, Creo: 8, Ignem: 5 }
const magus = (more = {}) => ({
  age: 25,
  facts: { kind: 'magus' },
  characteristics: { int: 3 },
  scores: READER,
  ...more,
})
const entriesOf = async (call, id) =>
  (await call('journal.list'))
    .filter(({ people, kind }) => kind !== 'sheet' && people.includes(id))
    .sort((a, b) => a.season - b.season)

test('the sample’s years equal their preview, replay alike, and are one Undo', async () => {
  const { call, path } = newSession()
  await call('saga.sample', { path, years: 3 })
  const exported = async () => (await call('export.saga')).base64
  const [before, asked] = [await exported(), { years: 3, seed: 's' }]
  const steps = [
    await call('years.work', asked),
    await call('years.work', asked),
    await call('years.work', asked),
  ]
  expect(steps.map(({ yearsDone, result }) => [yearsDone, result !== null])).toEqual([
    [1, false],
    [2, false],
    [3, true],
  ])
  expect(await exported()).toBe(before)
  expect(await call('years.pass', asked)).toEqual(steps[2].result)
  const after = await exported()
  expect(await call('saga.status')).toMatchObject({
    current: season('Spring 1226'),
    undo: 'let 3 years pass',
  })
  expect((await call('mend.check')).differences).toEqual([])
  await call('saga.undo')
  expect(await exported()).toBe(before)
  await call('years.pass', asked)
  expect(await exported()).toBe(after)
}, 60_000)

test('those who are shown to die are those who then do, in the same seasons', async () => {
  const { call, add } = await newSaga()
  for (const age of [20, 70, 80, 90, 100]) await add(`Aged ${age}`, { age })
  const asked = { years: 15, seed: 's' }
  let shown
  while (!shown) shown = (await call('years.work', asked)).result
  expect((await call('people.list')).every(({ alive }) => alive)).toBe(true)
  await call('years.pass', asked)
  const dead = (await call('people.list')).filter(({ alive }) => !alive)
  expect(dead.length).toBeGreaterThan(0)
  expect(shown.people.filter(({ death }) => death).map(({ id }) => id)).toEqual(dead.map(({ id }) => id))
  for (const { id, death } of shown.people.filter((one) => one.death))
    expect((await call('people.sheet', { id })).facts.died).toBe(season(death.match(/\w+ \d{4}/)[0]))
})

test('magi without a plan share the library, the best book first, and turn to spells when it is read', async () => {
  const { call, add, shelve } = await newSaga()
  const [one, two] = [await add('Aurelia', magus()), await add('Benedict', magus())]
  const good = await shelve({ title: 'De Igne', kind: 'summa', subject: 'Ignem', level: 8, quality: 12 })
  const poor = await shelve({ title: 'Notes', kind: 'tractatus', subject: 'Vim', quality: 5 })
  expect(await call('years.pass', { years: 3, seed: 's' })).toMatchObject({ chosen: 24, warnings: [] })
  const [first, second] = [await entriesOf(call, one), await entriesOf(call, two)]
  expect([first[0].input.book, second[0].input.book]).toEqual([good, poor])
  for (const id of [one, two]) {
    const { arts, spells } = await call('people.sheet', { id })
    expect([arts.Ignem.score, arts.Vim.xp]).toEqual([8, 5])
    expect(spells.length).toBeGreaterThan(0)
  }
})

test('plans and routines are taken as they are, an apprentice’s too, and empty seasons are told', async () => {
  const { call, add, fill } = await newSaga()
  const master = await add('Aurelia', magus())
  const pupil = await add('Wat', { age: 12, facts: { kind: 'apprentice', master }, scores: { Creo: 0 } })
  const [grog] = [await add('Hamo', { age: 20 }), await add('Idle Odo', { age: 20 })]
  const drill = { kind: 'practice', who: grog, shares: [{ subject: 'Brawl' }] }
  await call('seasons.setRoutine', { people: [grog], routine: [drill, drill, drill, drill] })
  await fill('Summer 1221', { kind: 'teach', who: master, subject: 'Ignem', pupils: [pupil] })
  await fill('Spring 1225', { ...drill, shares: [{ subject: 'Swim' }] })
  const { warnings } = await call('years.pass', { years: 2, seed: 's' })
  const lessons = (await entriesOf(call, pupil)).filter((entry) => entry.season === season('Summer 1221'))
  expect(lessons).toMatchObject([{ input: { kind: 'teach', subject: 'Ignem' } }])
  expect((await call('people.sheet', { id: grog })).abilities).toMatchObject([{ name: 'Brawl', xp: 32 }])
  expect(warnings[0]).toBe('Left empty, for want of a plan or routine: Idle Odo (8 seasons).')
  const later = await call('seasons.grid', { year: 1225 })
  expect(later.rows.find(({ id }) => id === grog).cells[0].status).toBe('plan')
})

test('from mid-year, each year has one aging roll with a die of its own', async () => {
  const { call, add } = await newSaga({ start: 'Autumn 1220' })
  const id = await add('Hamo', { age: 35 })
  expect((await call('years.pass', { years: 8, seed: 's' })).to).toBe(season('Autumn 1228'))
  const rolls = (await entriesOf(call, id)).filter(({ kind }) => kind === 'aging')
  expect(rolls).toHaveLength(8)
  expect(new Set(rolls.map(({ account }) => account.aging.die)).size).toBeGreaterThan(2)
})

test('a magus of 35 devises a Longevity Ritual only if there is vis for it', async () => {
  const { call, add } = await newSaga()
  const id = await add('Aurelia', magus({ age: 35 }))
  await call('years.pass', { years: 1, seed: 's' })
  expect((await call('people.sheet', { id })).facts.longevity).toBeUndefined()
  await call('journal.record', { event: { kind: 'vis', art: 'Corpus', pawns: 10 } })
  expect((await call('years.pass', { years: 1, seed: 's' })).pawns).toEqual({ before: 10, after: 2 })
  expect((await call('people.sheet', { id })).facts.longevity).toBe(4)
})

test('years that were worked out before the saga changed are worked out again', async () => {
  const { call, add } = await newSaga()
  const asked = { years: 2, seed: 's' }
  await call('years.work', asked)
  await add('Aurelia', magus())
  expect((await call('years.pass', asked)).chosen).toBe(8)
})

test.each([5, 4])(
  'in edition %i a newborn learns to speak, plays, and goes into service at 15',
  async (edition) => {
    const { call, add } = await newSaga({ edition })
    const { id } = await call('folk.birth', { parents: [await add('Alis', { scores: { Welsh: 5 } })] })
    await call('years.pass', { years: 17, seed: 's' })
    const { kind, abilities } = await call('people.sheet', { id })
    const scores = Object.fromEntries(abilities.map(({ name, score }) => [name, score]))
    expect(kind).toBe('grog')
    expect([4, 5, 6]).toContain(scores.Welsh)
    expect(Math.min(scores.Swim, scores['Profession: Servant'])).toBeGreaterThan(1)
    const { rows } = await call('seasons.grid', { year: 1237 })
    expect(rows.find((row) => row.id === id).routine[0].shares).toEqual([{ subject: 'Profession: Servant' }])
  },
)

test('a magus who studies by himself keeps a tractatus for above the summa’s level', async () => {
  const { add, shelve, call } = await newSaga()
  const scores = { Creo: 1, Latin: 4, 'Artes Liberales': 1 }
  const id = await add('Aurelia', { age: 25, facts: { kind: 'magus' }, scores })
  await shelve({ title: 'Tractatus', kind: 'tractatus', subject: 'Creo', quality: 13 })
  await shelve({ title: 'Summa', subject: 'Creo', level: 5, quality: 8 })
  await call('years.pass', { years: 1, seed: 'one' })
  expect((await call('people.sheet', { id })).arts.Creo.score).toBe(7)
})

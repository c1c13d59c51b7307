import { expect, test } from 'vitest'
import { newSaga, season } from '../support/saga'

const MAGUS = { facts: { kind: 'magus' }, scores: { Latin: 4, 'Artes Liberales': 1, 'Parma Magica': 1 } }
const IGNE = { title: 'De Igne', kind: 'summa', subject: 'Ignem', level: 10, quality: 12 }
const work = (who, subject = 'Hunt') => ({ kind: 'work', who, shares: [{ subject }] })
const cellsOf = async (call, name, year = 1220) =>
  (await call('seasons.grid', { year })).rows.find((row) => row.name === name).cells

test('each planned season builds on those before it, and closing turns it into an entry', async () => {
  const { add, call, fill, shelve } = await newSaga()
  const [who, book] = [await add('Berthold', MAGUS), await shelve(IGNE)]
  await fill('Spring 1220', { kind: 'read', who, book })
  await fill('Summer 1220', { kind: 'read', who, book })
  // 12 xp is an Art of 4, and 24 an Art of 6.
  expect((await cellsOf(call, 'Berthold')).map((cell) => cell.details?.at(-1))).toEqual([
    'Ignem +12 · 0 → 4',
    'Ignem +12 · 4 → 6',
    undefined,
    undefined,
  ])
  expect((await call('people.sheet', { id: who })).arts.Ignem.xp).toBe(0)
  await call('seasons.close')
  expect((await cellsOf(call, 'Berthold')).map(({ status }) => status)).toEqual([
    'entry',
    'plan',
    'empty',
    'empty',
  ])
  expect((await call('people.sheet', { id: who })).arts.Ignem.xp).toBe(12)
})

test('two readers of one copy clash, and nothing is blocked', async () => {
  const { add, call, fill, shelve } = await newSaga()
  const book = await shelve(IGNE)
  for (const name of ['Berthold', 'Clothilde'])
    await fill('Spring 1220', { kind: 'read', who: await add(name, MAGUS), book })
  expect((await cellsOf(call, 'Berthold'))[0].warnings).toMatchObject([
    { text: 'Clothilde has the only copy.' },
  ])
  expect(await call('seasons.close')).toMatchObject({ entries: 2, warnings: { length: 2 } })
})

test('a routine fills what is not planned, and a cleared season stays off it', async () => {
  const { add, call, fill } = await newSaga()
  const people = [await add('Greta'), await add('Hamo')]
  await call('seasons.setRoutine', { people, routine: Array(4).fill(work(people[0])) })
  await fill('Summer 1220', work(people[1], 'Brawl'))
  await call('seasons.clear', { who: people[1], season: season('Autumn 1220') })
  expect((await cellsOf(call, 'Hamo')).map(({ status, activity }) => `${status} ${activity.kind}`)).toEqual([
    'routine work',
    'plan work',
    'plan other',
    'routine work',
  ])
})

test('a routine starts in the season that it is set for, and the one before holds until then', async () => {
  const { add, call, closeYear } = await newSaga()
  const who = await add('Hamo')
  const set = (subject, when) =>
    call('seasons.setRoutine', {
      people: [who],
      routine: subject && Array(4).fill(work(who, subject)),
      at: season(when),
    })
  const subjects = async (year) =>
    (await call('seasons.grid', { year })).rows[0].cells.map(({ activity }) => activity?.shares[0].subject)
  await set('Swim', 'Summer 1221')
  expect(await subjects(1220)).toEqual(Array(4).fill(undefined))
  await set('Brawl', 'Spring 1220')
  await set(null, 'Winter 1221')
  expect(await subjects(1221)).toEqual(['Brawl', 'Swim', 'Swim', undefined])
  await call('folk.retire', { people: [who], at: season('Spring 1223') })
  for (let year = 0; year < 2; year++) await closeYear()
  expect(await subjects(1221)).toEqual(['Brawl', 'Swim', 'Swim', undefined])
  await set('Hunt', 'Spring 1222')
  expect(await subjects(1222)).toEqual(Array(4).fill('Hunt'))
})

test('longer work names the free seasons that it would take', async () => {
  const { add, call, fill } = await newSaga()
  const who = await add('Hamo')
  await fill('Autumn 1220', work(who))
  expect(await call('seasons.free', { who, after: season('Spring 1220'), count: 2 })).toEqual(
    ['Summer 1220', 'Winter 1220'].map(season),
  )
})

test('a lesson fills every pupil’s season, and typing over a pupil takes them out of it', async () => {
  const { add, call, fill } = await newSaga()
  const [who, ...pupils] = [
    await add('Anselm', { scores: { Latin: 5 } }),
    await add('Greta'),
    await add('Hamo'),
  ]
  await fill('Spring 1220', { kind: 'teach', who, subject: 'Latin', pupils })
  // Teaching: 3, and 3 for two pupils or 6 for one.
  expect((await cellsOf(call, 'Greta'))[0].details.at(-1)).toContain('Latin +6')
  await fill('Spring 1220', work(pupils[1]))
  expect((await cellsOf(call, 'Greta'))[0].details.at(-1)).toContain('Latin +9')
})

test('a spell of several seasons goes on in the next free ones', async () => {
  const { add, call, fill, closeYear } = await newSaga()
  const who = await add('Aurelia', { ...MAGUS, scores: { Creo: 10, Ignem: 10, 'Magic Theory': 4 } })
  await fill('Summer 1220', work(who))
  // Lab Total 10 + 10 + 4 + aura 3 = 27, which is 7 points a season toward 20.
  const { offers } = await call('seasons.offers', {
    who,
    season: season('Spring 1220'),
    text: 'invent Cold Lamp CrIg 20',
  })
  expect(offers[0].seasons).toBe(3)
  await fill('Spring 1220', offers[0].activity, { seasons: 3 })
  expect((await cellsOf(call, 'Aurelia')).map(({ activity }) => activity.kind)).toEqual([
    'invent',
    'work',
    'invent',
    'invent',
  ])
  await closeYear()
  expect((await call('people.sheet', { id: who })).spells).toMatchObject([{ name: 'Cold Lamp', level: 20 }])
})

test('a gap in the past is filled as an entry', async () => {
  const { add, call, fill, closeYear } = await newSaga()
  const who = await add('Hamo')
  expect((await closeYear()).gaps).toHaveLength(4)
  await fill('Summer 1220', work(who))
  expect((await call('people.sheet', { id: who })).abilities).toMatchObject([{ name: 'Hunt', xp: 2 }])
})

test('a plan whose book has gone comes to nothing, and says why', async () => {
  const { add, call, fill, shelve } = await newSaga()
  const [who, book] = [await add('Berthold', MAGUS), await shelve(IGNE)]
  await fill('Spring 1220', { kind: 'read', who, book })
  await call('journal.record', { event: { kind: 'book', id: book, book: null } })
  expect((await call('seasons.close')).warnings).toEqual([
    'Berthold: That book is not in the library in that season.',
  ])
})

test('copying last year leaves out what has nothing more to give', async () => {
  const { add, call, fill, shelve, closeYear } = await newSaga()
  const [who, book] = [await add('Berthold', MAGUS), await shelve({ ...IGNE, kind: 'tractatus' })]
  await fill('Spring 1220', { kind: 'read', who, book })
  await fill('Summer 1220', work(who))
  await closeYear()
  expect(await call('seasons.copyYear', { year: 1221 })).toEqual({ copied: 1 })
  expect((await cellsOf(call, 'Berthold', 1221)).map(({ status }) => status)).toEqual([
    'empty',
    'plan',
    'empty',
    'empty',
  ])
})

test('a house rule counts from its date', async () => {
  const { add, call, closeYear } = await newSaga()
  const id = await add('Hamo', { scores: { German: 1 } })
  await call('rules.switch', { on: ['nova-semitae.language-exposure'], at: season('Autumn 1220') })
  await closeYear()
  expect((await call('people.sheet', { id })).abilities[0].xp).toBe(5 + 2)
})

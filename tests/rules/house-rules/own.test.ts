import { expect, test } from 'vitest'
import { newSaga, season } from '../../support/saga'

const READER = { Latin: 5, 'Artes Liberales': 1, 'Parma Magica': 1 }

const covenant = async () => {
  const saga = await newSaga()
  const magus = (name, scores, more = {}) =>
    saga.add(name, { facts: { kind: 'magus' }, scores: { ...READER, ...scores }, ...more })
  return {
    ...saga,
    magus,
    make: (kind, settings, at) => saga.call('rules.switch', { on: [`own.${kind}`], settings, at }),
    preview: (activity, when = 'Spring 1220') =>
      saga.call('seasons.preview', { season: season(when), activity }),
  }
}
const termsOf = ({ lines }) => lines.flatMap(({ totals }) => totals).flatMap(({ terms }) => terms)
const xpOf = ({ gains }, who) => gains.filter((gain) => gain.who === who).reduce((sum, { xp }) => sum + xp, 0)

test('a changed figure counts from its date, names its rule, and can be repealed and taken up again', async () => {
  const { call, add, make, preview } = await covenant()
  const who = await add('Hamo')
  const work = { kind: 'work', who, shares: [{ subject: 'Brawl' }] }
  await make('figure', { title: 'Richer work', figure: 'exposure', value: 3 }, season('Summer 1220'))
  expect(xpOf(await preview(work), who)).toBe(2)
  expect(termsOf(await preview(work, 'Summer 1220'))).toEqual([
    { label: 'Exposure (Richer work)', value: 3, tag: 'house rule' },
  ])
  const { id, summary } = (await call('rules.list')).at(-1)
  expect(summary).toBe('Exposure: 3.')
  await expect(
    make('figure', { title: 'Poorer work', figure: 'exposure', value: 1 }, season('Autumn 1220')),
  ).rejects.toThrow('Poorer work and Richer work exclude each other')
  await call('rules.switch', { off: [id], at: season('Autumn 1220') })
  await call('rules.switch', { on: [id], at: season('Winter 1220') })
  expect(xpOf(await preview(work, 'Autumn 1220'), who)).toBe(2)
  expect(xpOf(await preview(work, 'Winter 1220'), who)).toBe(3)
})

test('a term counts only where all its conditions hold', async () => {
  const { magus, shelve, make, preview } = await covenant()
  const [novice, adept] = [await magus('Novice', { Creo: 2 }), await magus('Adept', { Creo: 5 })]
  const summa = { subject: 'Creo', level: 15, quality: 12 }
  const [book, other] = [await shelve({ title: 'Hard', ...summa }), await shelve({ title: 'Easy', ...summa })]
  await make('term', { title: 'Hard going', total: 'sourceQuality', add: -4, book, below: 5 })
  const gain = async (who, book) => xpOf(await preview({ kind: 'read', who, book }), who)
  expect([await gain(novice, book), await gain(adept, book), await gain(novice, other)]).toEqual([8, 12, 12])
})

test('a term for one place offers the saga’s places, and counts in a roll that is made there', async () => {
  const { call, magus, make } = await covenant()
  const who = await magus('Maga', { Creo: 5, Ignem: 5 })
  await call('journal.record', { event: { kind: 'places', record: { name: 'The tarn', aura: 3 } } })
  const places = await call('rules.options', { from: 'places' })
  expect(places.map(({ label }) => label)).toEqual(['The tarn'])
  const [{ value: tarn }] = places
  await make('term', { title: 'Still water', total: 'castingScore', add: 2, place: tarn })
  const counts = async (place) => {
    const values = { who, technique: 'Creo', form: 'Ignem', level: 5, place }
    const event = { kind: 'roll', roll: 'casting', values }
    const { id } = await call('journal.record', { event, dice: { roll: [5] } })
    return termsOf((await call('journal.list')).find((entry) => entry.id === id).account).some(
      ({ label }) => label === 'Still water',
    )
  }
  expect([await counts(tarn), await counts(undefined)]).toEqual([true, false])
})

test('a home-made Virtue counts for those who have it', async () => {
  const { magus, shelve, make, preview } = await covenant()
  const owl = await magus('Owl', {}, { traits: [{ name: 'Night Owl', kind: 'virtue' }] })
  const lark = await magus('Lark', {})
  const book = await shelve({ title: 'Embers', subject: 'Ignem', level: 15, quality: 10 })
  await make('trait', { title: 'Night Owl', terms: [{ total: 'sourceQuality', add: 2, activity: 'read' }] })
  expect(xpOf(await preview({ kind: 'read', who: owl, book }), owl)).toBe(12)
  expect(xpOf(await preview({ kind: 'read', who: lark, book }), lark)).toBe(10)
})

test('grants come each season or each year, and the GM first sees whom they reach', async () => {
  const { call, add, magus, make, closeYear } = await covenant()
  const id = await magus('Aurelia', {})
  await add('Hamo')
  const letters = { title: 'Letters', xp: 1, subject: 'Magic Theory', kinds: ['magus'] }
  const affected = await call('rules.affects', { on: ['own.grant'], settings: letters })
  expect(affected.map(({ name, changes }) => [name, changes.length])).toEqual([['Aurelia', 4]])
  await make('grant', letters)
  await make('grant', { title: 'Tribute', every: 'year', pawns: 3, art: 'Terram', common: true })
  await closeYear()
  const { abilities } = await call('people.sheet', { id })
  expect(abilities.find(({ name }) => name === 'Magic Theory').xp).toBe(4)
  expect((await call('vis.view')).all.Terram).toBe(3)
})

test('half points are kept, and a pupil stops at the teacher’s xp', async () => {
  const { call, magus, shelve, make, preview } = await covenant()
  const who = await magus('Keen', {}, { traits: [{ name: 'Affinity with Ignem', kind: 'virtue' }] })
  const reading = {
    kind: 'read',
    who,
    book: await shelve({ title: 'E', subject: 'Ignem', level: 15, quality: 9 }),
  }
  const [teacher, pupil] = [await magus('Teacher', { Creo: 5 }), await magus('Pupil', { Creo: 4 })]
  await call('journal.record', { event: { kind: 'award', who: teacher, subject: 'Creo', xp: 3 } })
  const lesson = { kind: 'teach', who: teacher, subject: 'Creo', pupils: [pupil] }
  const gains = async () => [
    xpOf(await preview(reading), who),
    xpOf(await preview(lesson, 'Summer 1220'), pupil),
  ]
  expect(await gains()).toEqual([14, 5])
  await make('half-points', { title: 'Halves' })
  await make('teachers-xp', { title: 'To the last point' })
  expect(await gains()).toEqual([13.5, 8])
})

test('an aging table of her own replaces the book’s', async () => {
  const { call, add, make } = await covenant()
  const who = await add('Hamo', { age: 52 })
  const rows = [
    { from: 20, result: 'crisis' },
    { from: 0, result: 'none' },
  ]
  await make('aging-table', { title: 'Kind years', rows })
  // 7 + 6 is a crisis by the book.
  const { id } = await call('journal.record', { event: { kind: 'aging', who }, dice: { aging: [7] } })
  expect((await call('journal.entry', { id })).account.aging).toMatchObject({
    total: { value: 13 },
    crisis: null,
  })
})

test('rules travel to another saga by name, make no twins, and a bad file changes nothing', async () => {
  const ours = await covenant()
  const book = await ours.shelve({ title: 'Hard', subject: 'Creo', level: 15, quality: 12 })
  await ours.make('term', { title: 'Hard going', total: 'sourceQuality', add: -4, book })
  await ours.make('term', {
    title: 'Blessed',
    total: 'labTotal',
    add: 1,
    people: [await ours.magus('Ada', {})],
  })
  await ours.call('rules.switch', { on: ['nova-semitae.die-minimums'], settings: { aging: false } })
  const { base64 } = await ours.call('export.rules')

  const theirs = await covenant()
  const who = await theirs.magus('Bran', {})
  const same = await theirs.shelve({ title: 'hard', subject: 'Creo', level: 15, quality: 12 })
  const warnings = ['Blessed was left out. This saga has no “Ada”.']
  expect(await theirs.call('rules.adopt', { base64 })).toEqual({ adopted: 2, warnings })
  expect(await theirs.call('rules.adopt', { base64 })).toEqual({ adopted: 0, warnings })
  expect(xpOf(await theirs.preview({ kind: 'read', who, book: same }), who)).toBe(8)

  const before = await theirs.exported()
  const adopt = (text) => theirs.call('rules.adopt', { base64: Buffer.from(text).toString('base64') })
  const file = (...rules) => JSON.stringify({ format: 'saga-keeper-rules', version: 1, rules })
  await expect(adopt('Exposure is 3')).rejects.toThrow('not a file of house rules')
  await expect(adopt(' '.repeat(2 ** 20 + 1))).rejects.toThrow('up to 1 MB')
  await expect(
    adopt(
      file(
        { id: 'own.half-points', settings: { title: 'Fine' } },
        { id: 'own.term', settings: { title: 'Odd', total: 'luck', add: 1 } },
      ),
    ),
  ).rejects.toThrow(/^Odd: Total.*No rule was adopted/)
  expect(await theirs.exported()).toBe(before)
})

test('the handout is dated, and lists what is in force with its settings and credit', async () => {
  const { call, make } = await covenant()
  await call('rules.switch', { on: ['nova-semitae.die-minimums'] })
  await make('figure', { title: '<b>Work</b>', figure: 'exposure', value: 3 }, season('Spring 1228'))
  const handout = async (when) =>
    Buffer.from(
      (await call('export.rulesHandout', { at: season(when), format: 'md' })).base64,
      'base64',
    ).toString()
  expect(await handout('Winter 1227')).toMatch(
    /Winter 1227.*Z-Team Wiki.*Die minimums.*where high is bad: yes/s,
  )
  expect(await handout('Winter 1227')).not.toContain('Exposure')
  expect(await handout('Spring 1229')).toContain('**\\<b\\>Work\\</b\\>** (since Spring 1228). Exposure: 3.')
})

test('every published rule has a whole entry, and an example that it changes', async () => {
  const { call } = await covenant()
  const rules = await call('rules.list')
  const examples = {}
  for (const pack of new Set(rules.map(({ pack }) => pack.id)))
    Object.assign(examples, await call('rules.examples', { pack }))
  for (const { id, title, summary, pack } of rules) {
    expect(id).toMatch(/^[a-z-]+\.[a-z-]+$/)
    for (const words of [title, pack.title]) expect(words, id).not.toBe('')
    for (const words of [summary, pack.credit, examples[id].of]) expect(words.length, id).toBeGreaterThan(15)
    expect(examples[id].on, id).not.toEqual(examples[id].off)
  }
})

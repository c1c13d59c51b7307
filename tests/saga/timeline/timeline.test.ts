import { describe, expect, test } from 'vitest'
import { eraOf, latinSeason, parseSeason, roman } from '#shared/season'
import { linker, rendered } from '../../../renderer/markdown'
import { newSaga, season } from '../../support/saga'

const MAGUS = {
  facts: { kind: 'magus' },
  scores: { Creo: 20, Vim: 20, 'Magic Theory': 7, Latin: 5, 'Artes Liberales': 1 },
}

const covenant = async () => {
  const saga = await newSaga()
  const [aurelia, berthold, odo] = [
    await saga.add('Aurelia of Bonisagus', MAGUS),
    await saga.add('Berthold', MAGUS),
    await saga.add('Old Odo', { facts: { kind: 'grog', born: 1170 } }),
  ]
  const tell = (tale, more = {}) =>
    saga.call('story.tell', { tale: { kind: 'tale', title: 'The mill', ...tale }, ...more })
  const cell = async (who) =>
    (await saga.call('seasons.grid', { year: 1220 })).rows.find(({ id }) => id === who).cells[0]
  const needs = async (heading, at) =>
    (await saga.call('overview.needs', { at })).filter((need) => need.heading === heading)
  return { ...saga, aurelia, berthold, odo, tell, cell, needs }
}

describe('a story', () => {
  test('changes sheets, stores, shelves and seasons as one step of Undo', async () => {
    const { call, fill, tell, cell, exported, aurelia, berthold, odo } = await covenant()
    await fill('Spring 1220', { kind: 'extract', who: aurelia })
    await fill('Spring 1220', { kind: 'extract', who: berthold })
    const before = await exported()
    const { warnings } = await tell({
      quality: 7,
      party: [
        { who: aurelia, daysLost: 15, confidence: 2, warping: 2, wounds: ['light', 'medium'] },
        { who: berthold, takes: 'adventure', shares: [{ subject: 'Swim', points: 5 }, { subject: 'Brawl' }] },
        { who: odo, dies: true, cause: 'under the wheel' },
      ],
      vis: [{ art: 'Mentem', pawns: 5 }],
      books: [
        { title: 'Measures', kind: 'tractatus', subject: 'Mentem', quality: 9 },
        { title: 'Weights', kind: 'tractatus', subject: 'Terram', quality: 8 },
      ],
    })
    expect(warnings.join()).toContain('Twilight')
    expect((await cell(berthold)).details).toEqual(['Swim +5 · 0 → 1', 'Brawl +2'])
    // Core book, Distractions from Lab Work: 10, and 2 for each day over ten.
    expect((await cell(aurelia)).totals[0].terms).toContainEqual({ label: '15 days lost', value: -20 })
    expect((await call('vis.view')).all.Mentem).toBe(5)
    expect((await call('library.list')).map(({ title }) => title)).toEqual(['Measures', 'Weights'])
    expect((await call('people.list')).find(({ id }) => id === odo).alive).toBe(false)
    const { chapters } = await call('timeline.chronicle')
    expect(chapters).toHaveLength(1)
    expect(chapters[0].party[0].details.join()).toMatch(/Confidence Points \+2.*Light.*Medium.*2 Warping/)
    expect((await call('yearEnd.report', { year: 1220 })).stories).toHaveLength(1)
    expect((await call('mend.check')).differences).toEqual([])
    await call('saga.undo')
    expect(await exported()).toBe(before)
  })

  test('takes a third of a study for each full month, even from a routine', async () => {
    const { call, shelve, tell, cell, aurelia } = await covenant()
    const book = await shelve({ title: 'De Igne', subject: 'Ignem', level: 15, quality: 15 })
    const routine = [{ kind: 'read', who: aurelia, book }, null, null, null]
    await call('seasons.setRoutine', { people: [aurelia], routine })
    const party = [{ who: aurelia, daysLost: 45 }]
    const [{ study, undisturbed }] = await call('story.prospects', { tale: { party } })
    // Core book, Distractions: 15 becomes 10 with one month lost.
    expect([undisturbed.totals[0].value, study.totals[0].value]).toEqual([15, 10])
    await tell({ party })
    expect((await cell(aurelia)).totals[0].value).toBe(10)
  })

  test('is changed without counting twice, and gives the time back when removed', async () => {
    const { call, fill, tell, cell, aurelia, berthold } = await covenant()
    await fill('Spring 1220', { kind: 'extract', who: aurelia })
    const party = (daysLost) => [
      { who: aurelia, daysLost },
      { who: berthold, takes: 'adventure' },
    ]
    const { id } = await tell({ party: party(30) })
    expect((await cell(aurelia)).details).toContain('No work done')
    await tell({ party: party(12) }, { replaces: id })
    expect((await cell(aurelia)).totals[0].terms).toContainEqual({ label: '12 days lost', value: -14 })
    expect(await call('journal.list', { kinds: ['tale', 'adventure'] })).toHaveLength(2)
    await call('story.retract', { id })
    expect((await cell(aurelia)).timeLost).toBeUndefined()
    expect((await cell(berthold)).status).toBe('empty')
  })

  test('is refused whole if it names someone twice, or lies ahead', async () => {
    const { tell, exported, odo } = await covenant()
    const before = await exported()
    const part = { who: odo, takes: 'adventure' }
    await expect(tell({ party: [part, part] })).rejects.toThrow('named twice')
    await expect(tell({}, { at: season('Spring 1221') })).rejects.toThrow('yet to come')
    expect(await exported()).toBe(before)
  })
})

describe('the Overview', () => {
  test('brings up a reminder from its season until it is settled, and again if it returns', async () => {
    const { call, tell, needs } = await covenant()
    await tell({ threads: [{ text: 'The faerie returns', years: 3 }, { text: 'Who forged it?' }] })
    expect(await needs('Due', season('Winter 1222'))).toEqual([])
    const at = season('Autumn 1223')
    expect((await needs('Due', at))[0].text).toBe('The faerie returns (due since Spring 1223)')
    const [faerie, forgery] = await call('timeline.threads')
    await call('journal.record', { event: { kind: 'settleThread', thread: faerie.key, years: 1 }, at })
    await call('journal.record', { event: { kind: 'settleThread', thread: forgery.key }, at })
    expect(await call('timeline.threads', { at })).toMatchObject([{ due: season('Autumn 1224') }])
  })

  test('warns of Tribunals, every seven years and the Grand every thirty-three', async () => {
    const { call, needs } = await covenant()
    const { saga } = await call('timeline.lanes', { from: 1220, years: 45 })
    const years = (name) => saga.filter(({ title }) => title === name).map((mark) => mark.season >> 2)
    expect(years('Tribunal')).toEqual([1221, 1228, 1235, 1242, 1249, 1256, 1263])
    expect(years('Grand Tribunal')).toEqual([1228, 1261])
    expect((await needs('Due', season('Spring 1221')))[0].text).toContain('Summer 1221, 1 season from now')
    await call('timeline.setCalendar', { calendar: { tribunal: { every: 0 } } })
    expect(await needs('Due', season('Spring 1221'))).toEqual([])
  })

  test('names empty seasons, clashes, dice and those who lag', async () => {
    const { call, fill, shelve, needs, aurelia, berthold, odo } = await covenant()
    const book = await shelve({ title: 'De Igne', subject: 'Ignem', level: 15, quality: 15 })
    for (const who of [aurelia, berthold]) await fill('Spring 1220', { kind: 'read', who, book })
    expect((await needs('Empty seasons'))[0].text).toBe('Spring 1220 is empty for Old Odo.')
    expect(await needs('Clashes')).toHaveLength(2)
    await call('seasons.close')
    expect(await needs('Behind')).toMatchObject([
      { text: 'Old Odo is 1 season behind.', to: `/characters/${odo}/catch up` },
    ])
    await fill('Summer 1220', { kind: 'studyVis', who: aurelia, art: 'Vim' })
    expect((await needs('Rolls due'))[0].text).toContain('Aurelia of Bonisagus has a die to throw')
    await call('seasons.close')
    await call('seasons.close')
    expect((await needs('Rolls due'))[0].text).toBe('1 aging roll at the end of 1220: Old Odo.')
  })
})

test('the search finds people, books, notes and stories, and follows changes', async () => {
  const { call, shelve, tell, berthold } = await covenant()
  const first = async (text) => (await call('search.find', { text }))[0]
  expect(await first('perennis')).toBeUndefined()
  await shelve({ title: 'Flamma Perennis', subject: 'Ignem', level: 15, quality: 15 })
  await call('people.change', { id: berthold, profile: { name: 'Berthold', notes: 'He fears Łukasz.' } })
  const { id } = await tell({ story: 'Berthold found a false bushel.' })
  expect(await first('fl per')).toMatchObject({ kind: 'Book' })
  expect(await first('pilum fire')).toMatchObject({ kind: 'Catalogue', title: 'Pilum of Fire' })
  expect(await first('BERT')).toMatchObject({ kind: 'Person', to: `/characters/${berthold}` })
  expect(await first('lukasz')).toMatchObject({ kind: 'Note', words: 'He fears Łukasz.' })
  expect(await first('bushel')).toMatchObject({ kind: 'Story', to: `?entry=${id}` })
})

test('names in a story are links, and stay text', async () => {
  const { call, add, shelve, aurelia } = await covenant()
  await add("<i>D'Arc</i> (the elder)")
  await shelve({ title: 'De Igne', subject: 'Ignem', level: 15, quality: 15 })
  const text = "Aurelia’s De Igne, Odo, Odonia, [Berthold](https://example.org), <i>D'Arc</i> (the elder)"
  const html = rendered(text, linker(await call('timeline.mentions')))
  expect([...html.matchAll(/class="mention"[^>]*>([^<]*)/g)].map(([, name]) => name)).toEqual([
    'Aurelia',
    'De Igne',
    'Odo',
    '&lt;i&gt;D’Arc&lt;/i&gt; (the elder)',
  ])
  expect(html).toContain(`href="#/characters/${aurelia}"`)
})

test('dates are written in Latin, read back, and counted in eras', () => {
  expect([4, 1220, 1249, 1999].map(roman)).toEqual(['IV', 'MCCXX', 'MCCXLIX', 'MCMXCIX'])
  expect(latinSeason(season('Winter 1231'), 'spring')).toBe('Hiems MCCXXXI')
  for (let one = 400; one < 12_000; one += 7)
    expect(parseSeason(latinSeason(one, 'winter'), 'winter')).toBe(one)
  const eras = [
    { name: 'The Peace', from: 1230 },
    { name: 'The Founding', from: 1220 },
  ]
  expect([1219, 1229, 1230].map((year) => eraOf(year, eras))).toEqual([
    '',
    'The Founding, year 10',
    'The Peace, year 1',
  ])
})

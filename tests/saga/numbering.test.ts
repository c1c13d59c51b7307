import { describe, expect, test } from 'vitest'
import { numbersForThings } from '#saga/upgrade/numbers'
import { newSaga, season } from '../support/saga'

const tract = (title) => ({ title, kind: 'tractatus', subject: 'Vim', quality: 9 })
const BOOKS = ['Alpha', 'Beta', 'Gamma'].map(tract)

const covenant = async () => {
  const saga = await newSaga()
  const { call } = saga
  const entry = (id) => call('journal.entry', { id })
  const ids = async () => Object.fromEntries((await call('library.list')).map(({ title, id }) => [title, id]))
  const record = async (event) => (await call('journal.record', { event })).id
  const tell = async (tale, more = {}) =>
    (await call('story.tell', { tale: { kind: 'tale', title: 'The mill', ...tale }, ...more })).id
  const change = async (id, edit) => {
    const { input } = await entry(id)
    await call('journal.change', { id, input: { ...input, ...edit(input) } })
  }
  return { ...saga, entry, ids, record, tell, change }
}

describe.each([
  ['story', 'books', ({ tell }) => tell({ books: BOOKS })],
  ['trade', 'gets', ({ record }) => record({ kind: 'bookTrade', partner: 'Durenmar', gets: BOOKS })],
])('the books of a %s', (_what, list, make) => {
  test('keep their ids when the first is removed, and the others are turned about and renamed', async () => {
    const saga = await covenant()
    const id = await make(saga)
    const { Beta, Gamma } = await saga.ids()
    await saga.change(id, (input) => ({ [list]: [input[list][2], { ...input[list][1], title: 'Delta' }] }))
    expect(await saga.ids()).toEqual({ Delta: Beta, Gamma })
    expect((await saga.call('mend.check')).differences).toEqual([])
  })

  test('keep them when a script sends its own list again', async () => {
    const saga = await covenant()
    const id = await make(saga)
    const { Beta, Gamma } = await saga.ids()
    await saga.change(id, () => ({ made: undefined, [list]: BOOKS.slice(1) }))
    expect(await saga.ids()).toEqual({ Beta, Gamma })
    await saga.change(id, () => ({ made: undefined, [list]: ['Betta', 'Gamma'].map(tract) }))
    expect(await saga.ids()).toEqual({ Betta: Beta, Gamma })
  })

  test('never pass an id on to a new one', async () => {
    const saga = await covenant()
    const id = await make(saga)
    const old = Object.values(await saga.ids())
    await saga.change(id, (input) => ({ [list]: [...input[list].slice(0, 2), tract('Delta')] }))
    await saga.change(id, (input) => ({ [list]: [...input[list], tract('Epsilon')] }))
    const { Delta, Epsilon } = await saga.ids()
    expect(new Set([...old, Delta, Epsilon]).size).toBe(5)
  })
})

test('a secret mark stays on its book', async () => {
  const { call, tell, ids } = await covenant()
  const id = await tell({ books: BOOKS })
  await call('secrets.mark', { what: 'book', id: (await ids()).Beta, knownTo: '' })
  await tell({ books: BOOKS.slice(1) }, { replaces: id })
  expect(await call('secrets.ask', { player: '', method: 'library.list' })).toMatchObject([
    { title: 'Gamma' },
  ])
})

test('removing a settled loose end leaves the reminder below it open', async () => {
  const { call, tell, record } = await covenant()
  const threads = [{ text: 'Who forged it?' }, { text: 'The faerie returns', years: 3 }]
  const id = await tell({ threads })
  const [faerie, forgery] = await call('timeline.threads')
  await record({ kind: 'settleThread', thread: forgery.key })
  await tell({ threads: threads.slice(1) }, { replaces: id })
  expect(await call('timeline.threads')).toEqual([faerie])
  expect((await call('timeline.chronicle')).chapters[0].threads).toMatchObject([{ open: true }])
})

test('lots of vis and wounds keep their ids', async () => {
  const { add, tell, record, entry, change } = await covenant()
  const [odo, wat] = [await add('Odo'), await add('Wat')]
  const lots = ['acorns', 'dew'].map((form) => ({ art: 'Vim', pawns: 2, form }))
  const keys = async (id) => (await entry(id)).effects.flatMap(({ put }) => put?.key ?? [])
  const story = await tell({ vis: lots, party: [odo, wat].map((who) => ({ who, wounds: ['light'] })) })
  const trade = await record({ kind: 'visTrade', partner: 'A Redcap', gets: lots })
  const [[, wound, , lot], [, bought]] = [await keys(story), await keys(trade)]
  await change(story, ({ vis, party }) => ({ vis: vis.slice(1), party: party.slice(1) }))
  await change(trade, ({ gets }) => ({ gets: gets.slice(1) }))
  expect([await keys(story), await keys(trade)]).toEqual([[wound, lot], [bought]])
})

test('a planned copy keeps its id when the book before it is dropped', async () => {
  const { call, add, shelve, fill } = await covenant()
  const who = await add('Scribe', { scores: { Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 1 } })
  const books = [await shelve(BOOKS[0]), await shelve(BOOKS[1])]
  const at = season('Summer 1220')
  const copy = async () => (await call('library.list', { at })).find(({ copyOf }) => copyOf === books[1]).id
  await fill('Spring 1220', { kind: 'copy', quickly: true, who, books })
  const before = await copy()
  const [{ id: replaces }] = (await call('seasons.grid', { year: 1220 })).rows[0].cells
  await call('seasons.fill', {
    season: at - 1,
    replaces,
    activity: { kind: 'copy', quickly: true, who, books: [books[1]] },
  })
  expect(await copy()).toBe(before)
})

test('a trade of format 1 that gave away one of two copies keeps the id of the book that it got', () => {
  const put = (key) => ({ op: 'register', put: { list: 'books', key, value: BOOKS[0] } })
  const input = { kind: 'bookTrade', gives: ['b3'], gets: [BOOKS[1]], earns: [] }
  const entry = { id: 7, input, effects: [put('b3'), put('b7.2')] }
  numbersForThings().entry(entry)
  expect(entry.input).toMatchObject({ made: { books: [2] }, gets: [{ number: 2 }] })
})

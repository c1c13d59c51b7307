import { expect, test } from 'vitest'
import { books } from '#rules/game/books/topic'
import { newSaga, season } from '../../../support/saga'

const LETTERS = { Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 3 }
const ASHES = { title: 'Ashes', kind: 'tractatus', subject: 'Ignem', quality: 9 }

const covenant = async () => {
  const saga = await newSaga()
  return {
    ...saga,
    magus: (name, scores = {}) =>
      saga.add(name, { facts: { kind: 'magus' }, scores: { ...LETTERS, ...scores } }),
    record: (event, when = undefined) => saga.call('journal.record', { event, at: when && season(when) }),
    titles: async (when) => (await saga.call('library.list', { at: season(when) })).map(({ title }) => title),
  }
}

test('a book that is lent is away for all but its borrower, until it comes back', async () => {
  const { call, magus, shelve, record } = await covenant()
  const [ada, bea] = [await magus('Ada'), await magus('Bea')]
  const book = await shelve(ASHES)
  await record({ kind: 'bookLoan', book, to: bea, seasons: 2 })
  await record({ kind: 'bookReturn', book }, 'Autumn 1220')
  const warnings = async (who, when) =>
    (await call('library.reader', { who, at: season(when) })).best[0].warnings
  expect(await warnings(ada, 'Summer 1220')).toEqual(['Ashes is on loan to Bea.'])
  expect(await warnings(bea, 'Summer 1220')).toEqual([])
  expect(await warnings(ada, 'Autumn 1220')).toEqual([])
  await expect(record({ kind: 'bookReturn', book }, 'Winter 1220')).rejects.toThrow('not on loan')
})

test('a second copy stays at home, and one of two can be lost', async () => {
  const { call, magus, shelve, record } = await covenant()
  const who = await magus('Ada')
  const book = await shelve({ ...ASHES, copies: 2 })
  await record({ kind: 'bookLoan', book, to: 'Durenmar' })
  expect((await call('library.reader', { who })).best[0].warnings).toEqual([])
  await record({ kind: 'bookLoss', book })
  expect(await call('library.catalogue')).toMatchObject([{ copies: 1, loans: [{ to: 'Durenmar' }] }])
})

test('the texts of a volume are lent and burnt together, and can still be found', async () => {
  const { call, shelve, record, titles, session } = await covenant()
  const book = await shelve({ ...ASHES, volume: 'The Red Book' })
  const other = await shelve({ ...ASHES, title: 'Brine', volume: 'the red book' })
  await shelve({ ...ASHES, title: 'Clay' })
  await record({ kind: 'bookLoan', book, to: 'Durenmar', seasons: 1 })
  expect(books.notices(session.saga.at(season('Autumn 1220')))).toEqual([
    {
      text: 'The Red Book is on loan to Durenmar, and was due back in Summer 1220.',
      to: `/library/book/${book}`,
    },
  ])
  await record({ kind: 'bookLoss', book, fate: 'burnt' }, 'Winter 1220')
  expect(await titles('Autumn 1220')).toEqual(['Ashes', 'Brine', 'Clay'])
  expect(await titles('Winter 1220')).toEqual(['Clay'])
  const after = session.saga.at(season('Winter 1220'))
  expect(books.notices(after)).toEqual([])
  expect(books.findable(after)).toContainEqual(
    expect.objectContaining({ title: 'Brine', to: `/library/book/${other}` }),
  )
  const { history } = await call('library.book', { id: other, at: season('Winter 1220') })
  expect(history.map(({ what }) => what)).toEqual(['Acquired', 'Lent', 'Lost'])
})

test('a trade moves books and vis as one step', async () => {
  const { call, shelve, record, titles } = await covenant()
  const book = await shelve(ASHES)
  await record({ kind: 'vis', art: 'Vim', pawns: 5 })
  await record({
    kind: 'bookTrade',
    partner: 'Durenmar',
    gives: [book],
    gets: [
      { ...ASHES, title: 'Brine' },
      { ...ASHES, title: 'Clay' },
    ],
    pays: [{ art: 'Vim', pawns: 2 }],
  })
  expect(await titles('Spring 1220')).toEqual(['Brine', 'Clay'])
  expect((await call('vis.view')).all.Vim).toBe(3)
  expect((await call('library.book', { id: book })).book.gone.fate).toBe('Traded to Durenmar')
  await call('saga.undo')
  expect(await titles('Spring 1220')).toEqual(['Ashes'])
})

test('a reader’s books are ranked by what they give, and the cover shows who has run out', async () => {
  const { call, magus, shelve, fill, closeYear } = await covenant()
  const who = await magus('Ada', { Ignem: 10, Creo: 5 })
  await magus('Bea', { Ignem: 2 })
  const read = await shelve(ASHES)
  await shelve({ title: 'Primer', subject: 'Ignem', level: 6, quality: 21 })
  // Creo 5 to 6 takes six points, so that is all that this summa has left.
  await shelve({ title: 'Seeds', subject: 'Creo', level: 6, quality: 15 })
  await shelve({ title: 'Stones', subject: 'Terram', level: 10, quality: 8 })
  await shelve({ title: 'Pilum', kind: 'tablet', subject: 'CrIg', level: 20 })
  await fill('Spring 1220', { kind: 'read', who, book: read })
  await closeYear()
  const { best, outgrown } = await call('library.reader', { who })
  expect(best.map(({ book, gain }) => [book.title, gain.xp])).toEqual([
    ['Stones', 8],
    ['Seeds', 6],
  ])
  expect(outgrown.map(({ book, why }) => [book.title, why])).toEqual([
    ['Ashes', 'Read in Spring 1220'],
    ['Primer', 'Has nothing more to teach'],
  ])
  const cover = await call('library.cover')
  expect(cover.find(({ art }) => art === 'Ignem')).toMatchObject({ level: 6, tractatus: 1, gaps: ['Ada'] })
  expect(cover.find(({ art }) => art === 'Vim').gaps).toEqual(['Ada', 'Bea'])
})

test('a change from now on leaves the past alone, and is told in the book’s history', async () => {
  const { call, magus, shelve, record, closeYear } = await covenant()
  const owner = await magus('Ada')
  const id = await shelve(ASHES)
  await closeYear()
  await record({ kind: 'book', id, book: { ...ASHES, quality: 7, owner } })
  expect(await call('library.list', { at: season('Winter 1220') })).toMatchObject([{ quality: 9 }])
  expect((await call('library.book', { id })).history.at(-1).text).toBe(
    'Quality: 9 → 7; Owner: Covenant → Ada',
  )
})

import { describe, expect, test } from 'vitest'
import { newSaga, season } from '../../support/saga'

/** A saga in Spring 1223. `edit` saves a whole record, as a form does, and takes what follows from it. */
const played = async (prepare = async () => ({})) => {
  const saga = await newSaga()
  const ids = await prepare(saga)
  for (let year = 0; year < 3; year++) await saga.closeYear()
  const edit = async (year, event, more = {}) => {
    const args = { event, at: season(`Spring ${year}`), ...more }
    return (await saga.call('mend.commit', { change: { method: 'journal.record', args } })).value
  }
  const view = (method, year) => saga.call(method, { at: season(`Spring ${year}`) })
  const isSound = async () => expect((await saga.call('mend.check')).differences).toEqual([])
  return { ...saga, ...ids, edit, view, isSound }
}

const entered = async ({ call }, event) => (await call('journal.record', { event })).id
const BOOK = { title: 'De Igne', subject: 'Ignem', level: 10, quality: 9, copies: 3 }
const SPRING = { name: 'The spring', art: 'Aquam', pawns: 3 }

describe('a later edit of one field', () => {
  test('leaves an aura that is changed earlier', async () => {
    const { edit, view, isSound } = await played()
    const set = await view('covenant.view', 1221)
    await edit(1221, { kind: 'covenant', set: { ...set, livingConditions: 2 } })
    await edit(1220, { kind: 'covenant', set: { ...set, aura: 6 } })
    expect(await view('covenant.view', 1222)).toMatchObject({ aura: 6, livingConditions: 2 })
    await isSound()
  })

  test('leaves wages that are changed earlier', async () => {
    const { edit, session } = await played()
    await edit(1222, { kind: 'visPay', yearly: 0, service: 2 })
    await edit(1221, { kind: 'visPay', yearly: 3, service: 0 })
    expect([...session.saga.at().state.payRules.values()]).toEqual([{ yearly: 3, service: 2 }])
  })

  test('leaves a household that is changed earlier', async () => {
    const { edit, view } = await played(
      async (saga) => void (await entered(saga, { kind: 'household', record: {} })),
    )
    const household = async (year) => (await view('covenant.records', year)).household[0].record
    const record = await household(1220)
    const [first, second] = Object.keys(record).filter((key) => typeof record[key] === 'number')
    await edit(1222, { kind: 'household', record: { ...record, [first]: 7 } })
    await edit(1221, { kind: 'household', record: { ...record, [second]: 5 } })
    expect(await household(1222)).toEqual({ ...record, [first]: 7, [second]: 5 })
  })

  test.each(['mend.commit', 'journal.record'])(
    'brings back no lost Boon, vis source or copy, through %s',
    async (way) => {
      const { call, edit, view, boon, source, book } = await played(async (saga) => ({
        boon: `r${await entered(saga, { kind: 'boons', record: { name: 'Edifice' } })}`,
        source: `s${await entered(saga, { kind: 'visSource', source: SPRING })}`,
        book: await saga.shelve(BOOK),
      }))
      await edit(1222, { kind: 'boons', id: boon, record: { name: 'Edifice', notes: 'A tower' } })
      await edit(1222, { kind: 'visSource', id: source, source: { ...SPRING, pawns: 4 } })
      await edit(1222, { kind: 'book', id: book, book: { ...BOOK, shelf: 'Tower' } })
      for (const event of [
        { kind: 'boons', id: boon },
        { kind: 'visSource', id: source, source: null },
        { kind: 'bookLoss', book, fate: 'burnt' },
      ])
        await (way === 'mend.commit' ? edit(1221, event) : call(way, { event, at: season('Spring 1221') }))
      expect((await view('covenant.records', 1223)).boons.map(({ until }) => until)).toEqual([
        season('Spring 1221'),
      ])
      expect((await view('vis.view', 1223)).sources).toEqual([])
      expect(await view('library.list', 1223)).toMatchObject([{ copies: 2, shelf: 'Tower' }])
    },
  )

  test('takes a book’s corrected Quality, and its history shows only the edit', async () => {
    const { call, edit, view, book, isSound } = await played(async (saga) => ({
      book: await saga.shelve(BOOK),
    }))
    await edit(1222, { kind: 'book', id: book, book: { ...BOOK, title: 'Of Fire' } })
    await call('journal.amendBook', { id: book, book: { ...BOOK, title: 'Of Fire', quality: 12 } })
    expect(await view('library.list', 1220)).toMatchObject([{ title: 'De Igne', quality: 12 }])
    expect(await view('library.list', 1223)).toMatchObject([{ title: 'Of Fire', quality: 12 }])
    expect((await call('library.book', { id: book })).history.at(-1).text).toBe('Title: De Igne → Of Fire')
    await isSound()
  })

  test('leaves an item with whoever was given it earlier', async () => {
    const { edit, view, who, id, isSound } = await played(async (saga) => ({
      who: await saga.add('Gawain'),
      id: `i${await entered(saga, { kind: 'item', device: { name: 'Dagger' } })}`,
    }))
    await edit(1222, { kind: 'item', id, device: { name: 'Dagger', notes: 'Notched' } })
    await edit(1221, { kind: 'item', id, device: { name: 'Knife' }, holder: who })
    expect(await view('enchanting.devices', 1223)).toMatchObject([
      { name: 'Knife', notes: 'Notched', holder: who },
    ])
    await isSound()
  })
})

test('a standard laboratory that is edited in two seasons is one laboratory', async () => {
  const { session, edit, who, isSound } = await played(async ({ add }) => ({
    who: await add('Ada', { facts: { kind: 'magus' } }),
  }))
  const lab = { name: 'Ada’s laboratory', owner: who }
  const labs = (year) => [...session.saga.at(season(`Spring ${year}`)).state.labs.values()]
  await edit(1222, { kind: 'lab', lab: { ...lab, size: 1, traits: [{ name: 'Spacious' }] } })
  await edit(1221, { kind: 'lab', lab: { ...lab, refinement: 1, traits: [{ name: 'Spotless' }] } })
  expect(labs(1221)).toMatchObject([{ size: 0, refinement: 1, traits: [{ name: 'Spotless' }] }])
  expect(labs(1223)).toMatchObject([
    { size: 1, refinement: 1, traits: [{ name: 'Spotless' }, { name: 'Spacious' }] },
  ])
  await isSound()
})

test('a form that was opened before someone else wrote changes only her own fields', async () => {
  const { call, shelve } = await newSaga()
  const id = await shelve(BOOK)
  await call('journal.record', { event: { kind: 'book', id, book: { ...BOOK, quality: 11 } } })
  const opened = { kind: 'book', book: BOOK }
  await call('journal.record', { event: { kind: 'book', id, book: { ...BOOK, level: 12 } }, opened })
  await call('journal.amendBook', { id, book: { ...BOOK, author: 'Elaine' }, opened: BOOK })
  expect(await call('library.list')).toMatchObject([{ quality: 11, level: 12, author: 'Elaine' }])
})

test('burning one of two lent copies asks which, and ends that loan', async () => {
  const { call, shelve, add, session } = await newSaga()
  const [book, ada] = [await shelve({ ...BOOK, copies: 2 }), await add('Ada')]
  for (const to of [ada, 'Durenmar']) await call('journal.record', { event: { kind: 'bookLoan', book, to } })
  const burn = (borrowers) =>
    call('journal.record', { event: { kind: 'bookLoss', book, fate: 'burnt', borrowers } })
  await expect(burn()).rejects.toThrow('Which copy was it? They are lent to Ada and Durenmar.')
  await expect(burn(['Fengheld'])).rejects.toThrow('is lent to Ada and Durenmar')
  await burn([ada])
  expect([...session.saga.at().state.loans.values()]).toMatchObject([{ to: 'Durenmar' }])
})

test('trading away one of two lent copies asks which, and ends that loan', async () => {
  const { call, shelve, add, session } = await newSaga()
  const [book, ada] = [await shelve({ ...BOOK, copies: 2 }), await add('Ada')]
  const other = await shelve({ ...BOOK, title: 'Hawking' })
  for (const to of [ada, 'Durenmar']) await call('journal.record', { event: { kind: 'bookLoan', book, to } })
  const trade = (more) =>
    call('journal.record', {
      event: { kind: 'bookTrade', partner: 'Andorra', gives: [other, book], ...more },
    })
  await trade({ keeps: true })
  await expect(trade()).rejects.toThrow(
    `Which copy of ${BOOK.title} was it? They are lent to Ada and Durenmar.`,
  )
  await expect(trade({ borrowers: ['Fengheld'] })).rejects.toThrow('lent to Ada and Durenmar')
  await expect(trade({ borrowers: [ada, 'Durenmar'] })).rejects.toThrow('one borrower at most')
  await trade({ borrowers: [ada] })
  expect([...session.saga.at().state.loans.values()]).toMatchObject([{ to: 'Durenmar' }])
})

test('an entry that is saved untouched stays as it is, and a corrected edit keeps to its fields', async () => {
  const { call, edit, view, book, exported } = await played(async (saga) => ({
    book: await saga.shelve(BOOK),
  }))
  const { id } = await edit(1222, { kind: 'book', id: book, book: { ...BOOK, copies: 2 } })
  await edit(1221, { kind: 'book', id: book, book: { ...BOOK, quality: 12 } })
  const [{ input, dice, season }, before] = [await call('journal.entry', { id }), await exported()]
  await call('mend.commit', { change: { method: 'journal.change', args: { id, input, dice, season } } })
  expect(await exported()).toBe(before)
  await call('journal.change', { id, input: { ...input, book: { ...input.book, shelf: 'Tower' } } })
  expect(await view('library.list', 1223)).toMatchObject([{ quality: 12, copies: 2, shelf: 'Tower' }])
})

import { describe, expect, test } from 'vitest'
import { bookPrice } from '#rules/game/covenant/build-points'
import { gains, Table, totalOf, warnings } from '../../../support/table'

const under = (...rules) => {
  const table = new Table({ aura: 3 })
  for (const rule of rules) table.play({ kind: 'rule', rule: `covenants-library.${rule}`, on: true })
  return table
}
const who = 'Maga'
const qualityOf = (table, id) => table.state.books.get(id).quality
const newest = (table) => [...table.state.books.values()].at(-1)
const xp = ({ account }) => account.gains.reduce((sum, gain) => sum + gain.xp, 0)
const tractatus = (table, more = {}) =>
  table.book({ kind: 'tractatus', subject: 'Ignem', quality: 8, ...more })
const write = (more = {}) => ({
  kind: 'write',
  who,
  title: 'On Fire',
  book: 'tractatus',
  subject: 'Ignem',
  ...more,
})
const ARTISANS = ['Profession: Scribe', 'Profession: Illuminator', 'Craft: Bookbinder']

describe('craftsmanship', () => {
  test.each([
    [[], 5],
    [[6], 6],
    [[6, 5, 6], 7],
    [[6, 6, 6], 8],
  ])('Communication +2 + 3, with artisans of %j, is Quality %i', (scores, quality) => {
    const table = under('craftsmanship')
    table.magus(who, { counts: { com: 2 }, scores: { Ignem: 10 } })
    scores.forEach((score, place) => table.add(`Artisan ${place}`, { scores: { [ARTISANS[place]]: score } }))
    table.play(write())
    expect(newest(table).quality).toBe(quality)
  })

  test('a lower level adds no more than Communication + artisans + 3, and the first season’s artisans stand', () => {
    const table = under('craftsmanship')
    table.magus(who, { scores: { Ignem: 40 } })
    const summa = write({ book: 'summa', level: 10 })
    expect(totalOf(table.spend(summa), 'Quality').value).toBe(6)
    table.add('Binder', { scores: { 'Profession: Binder': 6 } })
    table.spend(summa)
    expect(newest(table)).toMatchObject({ quality: 6, unskilled: ['scribe', 'illuminator', 'binder'] })
  })

  test('a skilled scribe’s copy is better than a poor original, and a binder can come later', () => {
    const table = under('craftsmanship')
    table.add('Scribe', { scores: { 'Profession: Scribe': 6, Latin: 4, 'Magic Theory': 1 } })
    const book = tractatus(table, { unskilled: ['scribe', 'illuminator', 'binder'] })
    table.play({ kind: 'copy', who: 'Scribe', books: [book] })
    expect(newest(table)).toMatchObject({ quality: 9, unskilled: ['illuminator', 'binder'] })
    table.play({ kind: 'bookCraft', book, crafts: ['binder', 'scribe'] })
    expect(table.state.books.get(book)).toMatchObject({ quality: 9, unskilled: ['scribe', 'illuminator'] })
  })
})

describe('resonances', () => {
  const dress = (table, book, source) =>
    table.play({ kind: 'bookResonance', book, materials: 'Firedrake scales', source })

  test('give +1, +2 and, after 12 ÷ aura years, +3; a copy has none of it', () => {
    const table = under('resonances')
    table.magus(who, { scores: { Ignem: 15, 'Magic Theory': 4 } })
    const book = tractatus(table)
    const after = (...sources) =>
      sources.map((source) => dress(table, book, source) && qualityOf(table, book))
    expect(after('purchased', 'story', 'story', 'purchased')).toEqual([9, 10, 10, 10])
    const opening = table.spend({ kind: 'clarify', who, book })
    expect(opening.effects).toContainEqual(expect.objectContaining({ op: 'vis', art: 'Vim', by: -8 }))
    const seasons = Array.from(
      { length: 17 },
      () => table.spend({ kind: 'grant', rule: 'covenants-library.resonances' }) && qualityOf(table, book),
    )
    expect(seasons.slice(14)).toEqual([10, 11, 11])
    table.play({ kind: 'copy', who, books: [book] })
    expect([newest(table).quality, newest(table).resonance]).toEqual([8, undefined])
  })

  test.each([
    [{ subject: 'Magic Theory' }, 9],
    [{ subject: 'Medicine' }, 8],
    [{ glossed: true }, 8],
  ])('on %j make Quality %i', (more, quality) => {
    const table = under('resonances')
    const book = tractatus(table, more)
    dress(table, book, 'purchased')
    expect(qualityOf(table, book)).toBe(quality)
  })

  test('clarifying takes the Art at 15, and only one of several copies is improved', () => {
    const table = under('resonances')
    table.magus(who, { scores: { Ignem: 14 } })
    dress(table, tractatus(table, { copies: 3 }), 'story')
    expect([...table.state.books.values()]).toMatchObject([
      { copies: 2, quality: 8 },
      { copies: 1, quality: 10 },
    ])
    const book = [...table.state.books.keys()][1]
    expect(warnings(table.play({ kind: 'clarify', who, book }))).toEqual(['Clarifying it takes Ignem 15.'])
  })
})

test.each([
  [8, 2, {}, 8],
  [7, 2, {}, 7],
  [8, 1, {}, 7],
  [8, 2, { glossed: true }, 7],
  [8, 2, { resonance: 1 }, 7],
])(
  'a gloss by Ignem %i and Communication %i on level 16 by an author of +1, %j: Quality %i',
  (Ignem, com, more, quality) => {
    const table = under('glosses')
    table.magus(who, { counts: { com }, scores: { Ignem } })
    const book = table.book({ subject: 'Ignem', level: 16, quality: 7, ...more })
    expect(xp(table.play({ kind: 'read', who, book, gloss: true }))).toBe(7)
    expect(qualityOf(table, book)).toBe(quality)
  },
)

test('a commentary has +1 at no cost in Build Points, and waits for a season with its summa', () => {
  const table = under('commentaries')
  table.magus(who, { counts: { com: 1 }, scores: { Ignem: 10 } })
  table.magus('Reader', { scores: { Ignem: 20 } })
  const summa = table.book({ subject: 'Ignem', level: 15, quality: 10 })
  table.spend(write({ commentOn: summa }))
  expect([newest(table).quality, bookPrice(newest(table)).points]).toEqual([8, 7])
  const read = (book) => xp(table.spend({ kind: 'read', who: 'Reader', book }))
  const commentary = [...table.state.books.keys()][1]
  expect([commentary, summa, commentary, commentary].map(read)).toEqual([0, 0, 8, 0])
})

test.each([
  ['Ignem', 20, 4, 8, 9],
  ['Ignem', 19, 2, 8, 8],
  ['Ignem', 20, 4, 7, 8],
  ['Ignem', 20, 5, 10, 8],
  ['Ignem', 35, 2, 9, 9],
  ['Ignem', 35, 2, 10, 10],
  ['Finesse', 6, 3, 6, 9],
  ['Finesse', 10, 2, 10, 10],
])(
  'a florilegium by %s %i of %i tractatus out of %i makes Quality %i of 8',
  (subject, score, many, all, quality) => {
    const table = under('florilegia')
    table.magus(who, { scores: { [subject]: score } })
    const shelf = Array.from({ length: all }, () => tractatus(table, { subject }))
    table.play({ kind: 'florilegium', who, title: 'Flores', books: shelf.slice(0, many) })
    expect(shelf.map((id) => qualityOf(table, id))).toEqual(
      shelf.map((_, place) => (place < many ? quality : 8)),
    )
  },
)

describe('correspondence', () => {
  const writing = () => {
    const table = under('correspondence')
    table.magus(who, { counts: { com: 2 }, scores: { Creo: 20, 'Magic Theory': 5 } })
    table.magus('Petrus', { counts: { com: 3 } })
    for (const subject of ['Ignem', 'Creo'])
      table.play({ kind: 'correspondence', who, with: 'Petrus', subject })
    return table
  }

  test('gives one point a season, on the theme of the reading or research', () => {
    const table = writing()
    const read = (reader, subject) =>
      xp(table.preview({ kind: 'read', who: reader, book: tractatus(table, { subject }) }))
    expect([read(who, 'Ignem'), read('Petrus', 'Ignem'), read(who, 'Aquam')]).toEqual([9, 9, 8])
    const spell = { name: 'Lamp', technique: 'Creo', form: 'Ignem', level: 10 }
    expect(gains(table.preview({ kind: 'invent', who, spell }))).toEqual({ 'Magic Theory': 2, Ignem: 1 })
    table.play({ kind: 'death', who: 'Petrus' })
    expect(read(who, 'Ignem')).toBe(8)
  })

  test('is bound after two years, with the sum of both Communications', () => {
    const table = writing()
    const binding = {
      kind: 'endCorrespondence',
      who,
      letters: [...table.who(who).correspondences.keys()][0],
      bound: true,
    }
    table.season += 7
    expect(warnings(table.preview(binding))).toHaveLength(1)
    table.season++
    expect(warnings(table.play(binding))).toEqual([])
    expect([newest(table).quality, table.who('Petrus').correspondences.size]).toEqual([5, 1])
  })
})

test.each([
  [1, 1, 1],
  [2, 2, 3],
  [7, 3, 6],
  [32, 6, 21],
])(
  '%i realia have Quality %i, are studied that often, and cost %i Build Points',
  (specimens, quality, points) => {
    const table = under('realia')
    table.magus(who, { scores: { Latin: 0 } })
    const book = table.book({ subject: 'Terram', specimens })
    const seasons = Array.from({ length: quality + 1 }, () => table.spend({ kind: 'read', who, book }))
    expect(seasons.map(xp)).toEqual([...Array(quality).fill(quality), 0])
    expect([warnings(seasons[0]), bookPrice(newest(table)).points]).toEqual([[], points])
  },
)

describe('book prices', () => {
  const moved = ({ effects }) =>
    effects.flatMap(({ op, by }) => (op === 'vis' || op === 'tally' ? `${op} ${by}` : []))
  const buy = (table, book, more = {}) =>
    table.play({
      kind: 'bookTrade',
      partner: 'Harco',
      gets: [{ title: 'A book', subject: 'Vim', ...book }],
      settles: true,
      ...more,
    })

  test.each([
    [{ level: 15, quality: 14 }, false, ['vis -15']],
    [{ level: 15, quality: 14 }, true, ['vis -18']],
    [{ level: 12, quality: 13 }, true, ['vis -6']],
    [{ level: 10, quality: 6 }, false, ['vis -1']],
    [{ level: 20, quality: 15 }, false, []],
    [{ kind: 'tractatus', quality: 11 }, false, ['vis -2']],
    [{ kind: 'tractatus', quality: 11 }, true, ['vis -3']],
    [{ kind: 'tractatus', quality: 6 }, false, ['vis -1']],
    [{ kind: 'tractatus', quality: 1, copies: 3 }, false, ['vis -1']],
    [{ subject: 'Medicine', level: 4, quality: 9 }, false, ['tally -1']],
  ])('%j (in stock: %s) costs %j', (book, inStock, cost) =>
    expect(moved(buy(under('book-prices'), book, { inStock }))).toEqual(cost),
  )

  test('an uneven trade is pointed out, and a bought book is under the Oath', () => {
    const table = under('book-prices')
    buy(table, { level: 15, quality: 14 })
    const gets = [{ title: 'Notes', kind: 'tractatus', subject: 'Vim', quality: 11 }]
    const trade = {
      kind: 'bookTrade',
      partner: 'Coeris',
      gives: [...table.state.books.keys()],
      gets,
      keeps: true,
    }
    expect(warnings(table.preview(trade))).toEqual([
      expect.stringContaining('Cow and Calf Oath'),
      'At the usual prices, the covenant gives 15 pawns and gets 2 pawns.',
    ])
    expect(moved(table.preview({ ...trade, settles: true }))).toEqual(['vis 13'])
  })
})

test('with the rules off, nothing of them happens', () => {
  const table = under()
  table.magus(who, { counts: { com: 3 }, scores: { Ignem: 20 } })
  const book = table.book({ subject: 'Ignem', level: 25, quality: 7 })
  table.play({ kind: 'read', who, book, gloss: true })
  table.play(write({ commentOn: book }))
  expect([...table.state.books.values()].map(({ quality }) => quality)).toEqual([7, 9])
  expect(() => table.play({ kind: 'bookResonance', book, materials: 'Ash' })).toThrow('Switch it on')
})

import { describe, expect, test } from 'vitest'
import { type Figures, gains, Table, warnings } from '../../../support/table'

const withAuthor = (figures: Figures) => {
  const table = new Table()
  table.magus('Quintus', figures)
  return table
}

/** Spends seasons on the same work until it adds to the library. */
const finish = (table: Table, input: Parameters<Table['spend']>[0]) => {
  const before = table.state.books.size
  const seasons = []
  while (table.state.books.size === before && seasons.length < 20) seasons.push(table.spend(input))
  return { seasons, made: [...table.state.books.values()].slice(before) }
}

describe('Core book, Writing Books', () => {
  const summa = {
    kind: 'write' as const,
    who: 'Quintus',
    title: 'Flamma',
    book: 'summa' as const,
    subject: 'Ignem',
  }
  const tractatus = { ...summa, book: 'tractatus' as const }
  const QUINTUS = { counts: { com: -1 }, scores: { Ignem: 24 } }

  test.each<[Figures, string, number | undefined, [number, number, number]]>([
    [QUINTUS, 'Ignem', undefined, [12, 5, 3]],
    [QUINTUS, 'Ignem', 10, [10, 7, 3]],
    [QUINTUS, 'Ignem', 6, [6, 10, 2]],
    [{ scores: { Ignem: 11 } }, 'Ignem', undefined, [5, 6, 1]],
    [{ scores: { Ignem: 10 }, traits: ['Puissant Ignem'] }, 'Ignem', undefined, [5, 6, 1]],
    [{ scores: { Brawl: 10 }, traits: ['Good Teacher'] }, 'Brawl', 1, [1, 18, 1]],
    [{ scores: { Brawl: 10 } }, 'Brawl', 4, [4, 9, 4]],
    [{ counts: { com: 1 }, scores: { Brawl: 6 } }, 'Brawl', 3, [3, 7, 3]],
  ])(
    '%j writing on %s at level %s: level, quality and seasons are %j',
    (author, subject, level, expected) => {
      const { seasons, made } = finish(withAuthor(author), { ...summa, subject, level })
      expect([made[0]?.level, made[0]?.quality, seasons.length]).toEqual(expected)
      expect(seasons.flatMap(warnings)).toEqual([])
    },
  )

  test('a summa shows its progress, gives exposure, and keeps the level at which it was begun', () => {
    const table = withAuthor(QUINTUS)
    const first = table.spend(summa)
    expect([first.account.seasonsLeft, gains(first)]).toEqual([2, { Latin: 2 }])
    expect(table.sheet('Quintus').projects).toMatchObject([{ points: 4, needed: 12 }])
    table.play({ kind: 'award', who: 'Quintus', subject: 'Ignem', xp: 200 })
    expect(finish(table, summa).made).toMatchObject([{ level: 12, quality: 5, authorId: 'Quintus' }])
    expect(table.sheet('Quintus').projects).toEqual([])
  })

  test('a month lost takes a third of the writing, rounded up, and leaves a tractatus to be finished', () => {
    const table = withAuthor(QUINTUS)
    table.spend({ ...summa, monthsLost: 1 })
    table.spend({ ...tractatus, monthsLost: 1 })
    expect(table.sheet('Quintus').projects).toMatchObject([{ points: 3 }, { points: 2, needed: 3 }])
    expect(finish(table, tractatus).made).toMatchObject([{ kind: 'tractatus', quality: 5 }])
  })

  test.each([
    ['Ignem', 11, 3],
    ['Ignem', 10, 2],
    ['Brawl', 3, 2],
  ])('%s %i allows %i tractatus, counting one from before the saga', (subject, score, quota) => {
    const table = withAuthor({ scores: { [subject]: score } })
    const old = { kind: 'tractatus' as const, subject, quality: 6, authorId: 'Quintus' }
    table.book({ ...old, copyOf: table.book(old) })
    const warned = Array.from(
      { length: quota },
      () => warnings(table.spend({ ...tractatus, subject })).length,
    )
    expect(warned).toEqual([...Array(quota - 1).fill(0), 1])
  })

  test.each([
    [{ Ignem: 10, Latin: 4 }, 5, 'Writing needs Latin 5.'],
    [{ Ignem: 4 }, 2, 'Writing on Ignem needs a score of 5.'],
    [{ Ignem: 11 }, 6, 'Quintus can write on Ignem up to level 5.'],
  ])('%j at level %i warns: %s', (scores, level, warning) => {
    expect(warnings(withAuthor({ scores }).play({ ...summa, level }))).toEqual([warning])
  })
})

describe('Core book, Copying Books, Corrupted Copies and Laboratory Texts', () => {
  const scribe = (scores = {}) =>
    withAuthor({ scores: { 'Profession: Scribe': 3, 'Magic Theory': 1, Latin: 3, ...scores } })
  const copy = (books: string[], quickly = false) => ({
    kind: 'copy' as const,
    who: 'Quintus',
    books,
    quickly,
  })

  test.each([
    ['Vim', 9, false, 1, 10],
    ['Vim', 10, false, 2, 10],
    ['Vim', 27, true, 1, 9],
    ['Vim', 28, true, 2, 9],
    ['Brawl', 3, false, 2, 10],
  ])(
    'Scribe 3 copies %s of level %i (quickly: %s) in %i seasons, at quality %i',
    (subject, level, quickly, time, quality) => {
      const table = scribe()
      const book = table.book({ subject, level, quality: 10 })
      const { seasons, made } = finish(table, copy([book], quickly))
      expect(seasons).toHaveLength(time)
      expect(made).toMatchObject([{ level, quality, copyOf: book }])
      expect(gains(seasons[0]!)).toEqual({ 'Profession: Scribe': 2 })
    },
  )

  test.each([
    [false, [10]],
    [true, [9, 9, 9]],
  ])('of four tractatus of quality 10 (quickly: %s), a season makes %j', (quickly, qualities) => {
    const table = scribe()
    const books = [1, 2, 3, 4].map(() => table.book({ kind: 'tractatus', subject: 'Vim', quality: 10 }))
    const { seasons, made } = finish(table, copy(books, quickly))
    expect(made.map(({ quality }) => quality)).toEqual(qualities)
    expect(seasons.map(warnings)).toEqual([['No time is left for On Vim.']])
  })

  test('the copy of a borrowed text is not the lender’s, nor bound in its volume', () => {
    const table = scribe()
    const book = table.book({
      kind: 'tractatus',
      subject: 'Vim',
      quality: 10,
      lender: 'Durenmar',
      volume: 'Varia',
    })
    const [made] = finish(table, copy([book])).made
    expect([made.copyOf, made.lender, made.volume]).toEqual([book, undefined, undefined])
  })

  test('Scribe 2 copies 120 levels of Lab Texts in a season', () => {
    const table = scribe({ 'Profession: Scribe': 2 })
    const books = [50, 40, 30, 5].map((level) => table.book({ kind: 'labText', subject: 'CrIg', level }))
    expect(finish(table, copy(books)).made.map(({ level }) => level)).toEqual([50, 40, 30])
  })

  test.each([
    ['Vim', { Latin: 2 }, 'Latin 3'],
    ['Vim', { 'Magic Theory': 0 }, 'Magic Theory 1'],
    ['Parma Magica', { 'Magic Theory': 0 }, 'Magic Theory 1'],
    ['Dowsing', {}, 'Dowsing or its realm’s Lore'],
  ])(
    'a copy on %s by %j is useless, even to a Book Learner, and spoils no sound one',
    (subject, scores, lacks) => {
      const table = scribe(scores)
      const book = table.book({ kind: 'tractatus', subject, quality: 10 })
      expect(warnings(table.spend(copy([book])))).toEqual([
        `Without ${lacks}, the copy of On ${subject} is corrupt.`,
      ])
      table.magus('Reader', { traits: ['Book Learner'], scores: { Dowsing: 1 } })
      const read = (id: string) => gains(table.spend({ kind: 'read', who: 'Reader', book: id }))[subject]
      expect([...table.state.books.keys()].toReversed().map(read)).toEqual([0, 13])
    },
  )
})

test('casting tablets are copied from the same levels as Lab Texts: 60 for each point of Profession: Scribe', () => {
  const table = new Table()
  table.magus('Ada', { scores: { 'Profession: Scribe': 1, 'Magic Theory': 1 } })
  const books = [20, 40].map((level) => table.book({ kind: 'tablet', subject: 'Creo Ignem', level }))
  table.play({ kind: 'copy', who: 'Ada', books })
  expect(table.state.books.size).toBe(4)
})

import { describe, expect, test } from 'vitest'
import { type Figures, gains, Table, totalOf, warnings } from '../../support/table'

const reading = (edition: 3 | 4, reader: Figures, book: Parameters<Table['book']>[0]) => {
  const table = new Table({ edition })
  table.magus('Maga', { counts: { int: 3 }, ...reader, scores: { Concentration: 4, ...reader.scores } })
  const input = { kind: 'read' as const, who: 'Maga', book: table.book(book) }
  const season = table.spend(input)
  const { xp, to } = season.account.gains[0]!
  return { xp, to, warned: warnings(season), again: gains(table.play(input))[book.subject] }
}

describe('4th edition book study, for a reader with Intelligence 3 and Concentration 4', () => {
  test.each([
    ['Ignem', 4, [], 12, 6],
    ['Ignem', 0, [], 6, 3],
    ['Ignem', 9, [], 10, 10],
    ['Ignem', 4, ['Book Learner'], 14, 6],
    ['Magic Theory', 4, [], 3, 4],
    ['Magic Theory', 4, ['Book Learner'], 3, 4],
  ])(
    'a summa of level 10 and quality 5 on %s %i, with %j, gives %i xp and a score of %i',
    (subject, score, traits, xp, to) => {
      const read = reading(4, { scores: { [subject]: score }, traits }, { subject, level: 10, quality: 5 })
      expect(read).toMatchObject({ xp, to, warned: [] })
    },
  )

  test.each([
    [9, 17],
    [7, 7],
    [11, 17],
    [3, 0],
  ])('a liber quaestionum of target 10 and quality 15 gives Ignem %i %i xp', (Ignem, xp) => {
    const liber = { kind: 'liber' as const, subject: 'Ignem', level: 10, quality: 15 }
    expect(reading(4, { scores: { Ignem } }, liber)).toMatchObject({ xp, again: 0 })
  })
})

describe('3rd edition book study', () => {
  test.each([
    ['Ignem', 4, [], 7],
    ['Ignem', 6, [], 8],
    ['Ignem', 7, [], 8],
    ['Ignem', 12, [], 12],
    ['Ignem', 7, ['Book Learner'], 9],
  ])('a level 12 text takes %s from %i, with %j, to %i', (subject, score, traits, to) => {
    expect(reading(3, { scores: { [subject]: score }, traits }, { subject, level: 12 }).to).toBe(to)
  })

  test('a Knowledge gains 1, 2 or 3 xp, and a text needs no quality', () => {
    const seasons = [4, 3, 2].map((Medicine) =>
      reading(3, { scores: { Medicine } }, { subject: 'Medicine', level: 6 }),
    )
    expect(seasons).toMatchObject([1, 2, 3].map((xp) => ({ xp, warned: [] })))
  })
})

describe.each([3, 4] as const)('The old scale, in edition %i', (edition) => {
  test('an Ability of 5 costs 15 xp', () => {
    expect(new Table({ edition }).add('Grog', { scores: { Brawl: 5 } }).xp.get('Brawl')).toBe(15)
  })

  test('a 5th edition award is a fifth, tagged as a stand-in, and its fractions add up exactly', () => {
    const table = new Table({ edition })
    const { xp } = table.add('Grog')
    const seasons = [1, 2, 3, 4, 5].map(() =>
      table.spend({ kind: 'work', who: 'Grog', shares: [{ subject: 'Brawl' }] }),
    )
    expect(totalOf(seasons[0]!, 'Brawl')).toMatchObject({
      value: 0.4,
      terms: [{ value: 2 }, { tag: 'stand-in' }],
    })
    expect(xp.get('Brawl')).toBe(2)
  })

  test('exposure to an Art says that it is the 5th edition’s, and reading does not', () => {
    const table = new Table({ edition })
    table.magus('Maga')
    const book = table.book({ subject: 'Vim', level: 10, quality: 5 })
    const seasons = [
      table.play({ kind: 'work', who: 'Maga', shares: [{ subject: 'Vim' }] }),
      table.play({ kind: 'read', who: 'Maga', book }),
    ]
    expect(seasons.map((season) => totalOf(season, 'Vim')?.label)).toEqual([
      'Experience in Vim (5th edition stand-in)',
      'Experience in Vim',
    ])
  })

  test('the aging roll says that it is the 5th edition’s', () => {
    const table = new Table({ edition })
    table.add('Grog', { age: 40 })
    expect(table.play({ kind: 'aging', who: 'Grog' }, { aging: [2] }).account.aging?.total.label).toContain(
      'stand-in',
    )
  })
})

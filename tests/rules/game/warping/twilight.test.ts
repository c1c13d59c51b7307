import { describe, expect, test } from 'vitest'
import { casting } from '#rules/game/casting/topic'
import { type Figures, gains, Table, totalOf, warnings } from '../../../support/table'

const WARPING = { 1: 5, 5: 75, 6: 105, 7: 140, 9: 225, 10: 275 }

const warped = (score: keyof typeof WARPING, figures: Figures = {}) => {
  const table = new Table()
  table.magus('Ada', {
    ...figures,
    counts: { int: 3, warping: WARPING[score], ...figures.counts },
    scores: { Concentration: 3, Vim: 8, Corpus: 15, ...figures.scores },
  })
  table.play({ kind: 'warp', who: 'Ada', points: 2 })
  const twilight = (values, dice) =>
    table.play({ kind: 'roll', roll: 'twilight', values: { who: 'Ada', ...values } }, dice)
  return { table, twilight }
}
const yielding = { course: 'yield' }

describe('Core book, Wizard’s Twilight', () => {
  test('Darius fails to avoid it and to comprehend it: a season, 3 points, 6 xp and a scar', () => {
    const { table, twilight } = warped(6)
    expect(casting.notices(table.world)).toMatchObject([{ to: '/dice?roll=twilight&who=Ada' }])
    const result = twilight(
      { aura: 4, realm: 'Faerie', subject: 'Corpus', scar: 'Meat seems rotten' },
      { avoid: [6], comprehend: [7], depth: [5], warping: [1] },
    )
    expect(result.account.lines[0].totals.map(({ value }) => value)).toEqual([11, 12, 10, 11])
    expect(result.account.summary).toBe('Ada spends a season in Twilight, and does not comprehend it')
    expect([gains(result), warnings(result), table.sheet('Ada').warping.points]).toEqual([
      { Corpus: -6 },
      [],
      108,
    ])
    expect(table.sheet('Ada').blocks).toContainEqual(
      expect.objectContaining({
        title: 'Twilight Scars',
        rows: [['Meat seems rotten', 'Bad', 'Spring 1220']],
      }),
    )
    expect(casting.notices(table.world)).toEqual([])
  })

  test('matching the pull avoids it', () => {
    expect(warped(1).twilight({}, { avoid: [3], pull: [2] }).account.summary).toBe('Ada avoids Twilight')
  })

  test('the points count before the roll, and the effects scale on them and the simple die', () => {
    const table = new Table()
    table.magus('Ada', { counts: { warping: 14 } })
    const values = { who: 'Ada', points: 2, ...yielding, subject: 'Vim' }
    const result = table.play(
      { kind: 'roll', roll: 'twilight', values },
      { comprehend: [9], depth: [2], warping: [5] },
    )
    expect([totalOf(result, 'depth')?.value, gains(result), table.sheet('Ada').warping.points]).toEqual([
      4,
      { Vim: 14 },
      21,
    ])
  })

  test.each([
    [5, 2, { comprehend: [5], depth: [2] }, 'a day'],
    [7, 0, { comprehend: [9], depth: [2] }, 'a day'],
    [1, 0, { comprehend: [9], depth: [2] }, 'a moment'],
    [5, 0, { comprehend: [0], 'comprehend.botch': [0, 0, 3] }, 'a year'],
    [9, 0, { comprehend: [2], depth: [9], years: [4] }, '11 years'],
    [10, 0, { comprehend: [2], depth: [9] }, 'Final Twilight'],
  ] as const)('Warping %i and Enigmatic Wisdom %i, with %j: %s', (score, wisdom, dice, time) => {
    const { twilight } = warped(score, { scores: { 'Enigmatic Wisdom': wisdom } })
    expect(twilight(yielding, { ...dice, warping: [3] }).account.summary).toContain(time)
  })

  test('a botched avoidance allows no comprehension', () => {
    const { account } = warped(5).twilight({}, { avoid: [0], 'avoid.botch': [0], warping: [3] })
    expect(account.summary).toBe('Ada spends a month in Twilight, and does not comprehend it')
  })

  test.each([
    [8, 'minor'],
    [9, 'major'],
  ])('a bad Twilight of 2 + %i points gives a %s Flaw', (die, size) => {
    const { table, twilight } = warped(1)
    twilight({ ...yielding, trait: 'Weird Magic' }, { comprehend: [2], depth: [9], warping: [die] })
    expect(table.sheet('Ada').flaws).toMatchObject([{ name: 'Weird Magic', size }])
  })

  test('a month away takes a third of the next season’s study and all of its lab work, and none of the one after', () => {
    const { table, twilight } = warped(5)
    const book = table.book({ type: 'summa', subject: 'Ignem', level: 15, quality: 10 })
    twilight(yielding, { comprehend: [2], depth: [9], warping: [3] })
    table.season++
    expect(table.preview({ kind: 'extract', who: 'Ada' }).account.lines[0].details).toContain('No work done')
    const read = () => gains(table.spend({ kind: 'read', who: 'Ada', book }))
    expect([read(), read()]).toEqual([{ Ignem: 7 }, { Ignem: 10 }])
  })
})

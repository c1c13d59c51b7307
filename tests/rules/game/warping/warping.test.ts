import { describe, expect, test } from 'vitest'
import { REALMS } from '#shared/arts'
import { type Figures, type Setting, Table, warnings } from '../../../support/table'

const withOne = (figures: Figures, setting: Setting = {}) => {
  const table = new Table(setting)
  table.add('Ada', figures)
  return table
}
const yearly = { kind: 'warping' as const, who: 'Ada' }
const inAYear = (table: Table) => {
  const before = table.sheet('Ada').warping.points
  table.play(yearly)
  table.season += 4
  return table.sheet('Ada').warping.points - before
}

describe('Core book, Warping: Gaining Warping Points', () => {
  test.each([
    [5, [0, 0, 0]],
    [6, [1, 0, 0]],
    [7, [1, 0.5, 0]],
    [8, [2, 1, 0]],
    [9, [4, 2, 1]],
    [10, [12, 4, 2]],
  ])('an aura of %i gives %j a year: always within, half the time, and on visits', (aura, points) => {
    const rates = (['always', 'half', 'visits'] as const).map((auraTime) => {
      const table = withOne({ auraTime }, { aura })
      return (inAYear(table) + inAYear(table)) / 2
    })
    expect(rates).toEqual(points)
  })

  test('half the time in an aura of 6, with visits to 7 and 8, is 1 point every year', () => {
    const otherAuras = [7, 8].map((level) => ({ realm: 'Magic' as const, level, time: 'visits' as const }))
    const table = withOne({ auraTime: 'half', otherAuras }, { aura: 6 })
    expect([inAYear(table), inAYear(table)]).toEqual([1, 1])
  })

  test.each<[Figures, Setting['realm'], number]>([
    [{ kind: 'magus', longevity: 7 }, 'Magic', 1],
    [{ longevity: 4 }, 'Magic', 3],
    [{ kind: 'magus' }, 'Faerie', 2],
    [{ kind: 'magus', alignedWith: 'Faerie' }, 'Faerie', 0],
    [{ kind: 'magus', alignedWith: 'Faerie' }, 'Magic', 0],
    [{ scores: { Dowsing: 2 } }, 'Magic', 0],
    [{ scores: { Dowsing: 2 }, alignedWith: 'Faerie' }, 'Magic', 2],
    [{ constantEffects: 2 }, 'Magic', 4],
    [{ counts: { warping: 75 }, longevity: 4 }, 'Magic', 1],
    [{ might: 10, longevity: 4 }, 'Magic', 0],
    [{ traits: ['Demonic Blood'], longevity: 4 }, 'Magic', 0],
    [{ traits: ['Raised from the Dead'], auraTime: 'none' }, 'Magic', 1],
    [{ traits: ['Susceptibility to Warping'], longevity: 4 }, 'Magic', 4],
    [{ traits: ['Susceptibility to Warping'], longevity: 4 }, 'Faerie', 5],
    [{ traits: ['Susceptibility to Warping'], auraTime: 'none' }, 'Magic', 0],
  ])('%j in a %s aura of 8 gains %i a year', (figures, realm, points) => {
    expect(inAYear(withOne(figures, { realm, aura: 8 }))).toBe(points)
  })

  test('Susceptibility to Warping adds a point for each realm that warped, in that year only', () => {
    const table = withOne({ traits: ['Susceptibility to Warping'] })
    for (const realm of REALMS) table.play({ kind: 'warp', who: 'Ada', points: 1, realm })
    expect([inAYear(table), inAYear(table)]).toEqual([4, 0])
  })
})

describe('Core book, Effects of Warping and Entering Twilight', () => {
  const warp = (points: number) => ({ kind: 'warp' as const, who: 'Ada', points })

  test.each([
    [4, 1, 1, ['a Minor Flaw']],
    [14, 1, 2, []],
    [15, 14, 2, []],
    [15, 15, 3, ['a Minor Flaw']],
    [49, 1, 4, []],
    [74, 1, 5, ['a Minor Virtue']],
    [104, 36, 7, ['a Major Flaw', 'a Major Flaw']],
  ])('a grog with %i points gains %i: score %i, and %j', (warping, points, score, brings) => {
    const table = withOne({ counts: { warping } })
    expect(warnings(table.play(warp(points)))).toEqual(brings.map((one) => expect.stringContaining(one)))
    expect(table.sheet('Ada').warping.score).toBe(score)
  })

  test('a magus checks for Twilight on 2 points at once, at the new score, and never on a year’s accrual', () => {
    const table = withOne({ kind: 'magus', counts: { warping: 14 }, constantEffects: 3 })
    expect([warp(1), yearly].map((input) => warnings(table.preview(input)))).toEqual([[], []])
    expect(warnings(table.play(warp(2)))).toEqual(['Ada must roll to avoid Wizard’s Twilight.'])
    expect(table.sheet('Ada').warping.score).toBe(2)
  })

  test('the Twilight Prone check on a single botch, and on no other single point', () => {
    const table = withOne({ kind: 'magus', traits: ['Twilight Prone'], longevity: 7 })
    table.play({ kind: 'vis', art: 'Vim', pawns: 1 })
    const botch = table.play({ kind: 'studyVis', who: 'Ada', art: 'Vim' }, { study: [0], 'study.botch': [0] })
    expect([botch, table.play(warp(1)), table.play(yearly)].map(warnings)).toEqual([
      ['Ada must roll to avoid Wizard’s Twilight.'],
      ['If this was a botch, Ada must roll to avoid Wizard’s Twilight.'],
      [],
    ])
  })
})

test('a powerful constant effect of another’s warps five times a year', () => {
  expect(inAYear(withOne({ powerfulEffects: 1, constantEffects: 1 }))).toBe(6)
})

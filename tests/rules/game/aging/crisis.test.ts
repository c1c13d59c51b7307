import { describe, expect, test } from 'vitest'
import type { Dice } from '#shared/dice'
import { type Figures, Table, warnings } from '../../../support/table'

/** Someone of 50 reaches Decrepitude 2, so the Crisis Total is the die + 7. The doctor has Int 1 and Medicine 3. */
const crisis = (dice: Dice, figures: Figures = {}, choices = {}) => {
  const table = new Table()
  table.add('Elder', { age: 50, counts: { decrepitude: 14, sta: 1 }, ...figures })
  table.add('Doctor', { counts: { int: 1 }, scores: { Medicine: 3 } })
  const entry = table.play(
    { kind: 'aging', who: 'Elder', characteristics: Array(20).fill('pre'), ...choices },
    { aging: [1, 1, 1, 9], ...dice },
  )
  return { report: entry.account.aging!.crisis!, sheet: table.sheet('Elder'), warned: warnings(entry) }
}

describe('Core book, Aging: Crisis', () => {
  test.each([
    [50, 1, 8, 'a week in bed', null, null],
    [50, 2, 9, 'a month in bed', null, null],
    [50, 7, 14, 'a month in bed', null, null],
    [50, 8, 15, 'minor illness', 3, 20],
    [50, 9, 16, 'serious illness', 6, 25],
    [50, 0, 17, 'major illness', 9, 30],
    [51, 0, 18, 'critical illness', 12, 35],
    [61, 0, 19, 'terminal illness', null, 40],
  ])('at %i a face of %i totals %i: %s', (age, face, value, name, easeFactor, cureLevel) => {
    const { report } = crisis({ crisis: [face], survival: [1, 9] }, { age })
    expect(report).toMatchObject({ total: { value }, name, easeFactor, cureLevel, survives: value < 19 })
  })

  test.each([
    [62, 17, 6, 30, 16],
    [55, 7, 7, 15, 15],
  ])(
    'at %i with %i points and a die of %i, Decrepitude first rises to %i points, for %i',
    (age, decrepitude, face, points, total) => {
      const figures = { age, counts: { decrepitude }, livingConditions: 2, traits: ['Faerie Blood'] }
      const { report, sheet } = crisis({ crisis: [face], survival: [9] }, figures)
      expect([sheet.decrepitude.points, report.total.value]).toEqual([points, total])
    },
  )

  test.each<[Dice, string[], number, boolean]>([
    [{ survival: [5] }, [], 6, true],
    [{ survival: [4] }, [], 5, false],
    [{ survival: [4] }, ['Strong Faerie Blood'], 5, false],
    [{ survival: [2] }, ['Mild Aging'], 6, true],
    [{ survival: [0], 'survival.botch': [0] }, ['Mild Aging'], 0, false],
    [{ survival: [2], doctor: [2] }, [], 6, true],
    [{ survival: [4], doctor: [0], 'doctor.botch': [5] }, [], 5, false],
    [{ survival: [7], doctor: [0], 'doctor.botch': [0] }, [], 5, false],
  ])('against 6, with Stamina 1, %j and %j total %i (lives: %s)', (dice, traits, total, alive) => {
    const { report, sheet } = crisis(
      { crisis: [9], ...dice },
      { traits },
      { doctor: dice.doctor ? 'Doctor' : null },
    )
    expect([report.survival?.value, sheet.alive]).toEqual([total, alive])
  })

  test('Stamina lost to the crisis is lost before the roll to survive it', () => {
    const { report } = crisis(
      { crisis: [9], survival: [6] },
      { counts: { decrepitude: 14 } },
      { characteristics: ['sta'] },
    )
    expect(report).toMatchObject({ survival: { value: 5 }, survives: false })
  })

  test.each([
    [9, 25, true, 0],
    [0, 30, true, 1],
    [0, 25, false, 0],
  ])('on a face of %i, Creo Corpus %i cures (%s) and warps by %i', (face, cure, alive, points) => {
    const { sheet } = crisis({ crisis: [face], survival: [2] }, {}, { cure })
    expect([sheet.alive, sheet.warping.points]).toEqual([alive, points])
  })

  test('a cure is no botch, so it calls for no Twilight check from the Twilight Prone', () => {
    expect(
      crisis({ crisis: [0] }, { kind: 'magus', traits: ['Twilight Prone'] }, { cure: 30 }).warned,
    ).toEqual([])
  })

  test('a Longevity Ritual sees off even a terminal illness, and at 61 takes 13 pawns to renew', () => {
    const { report, sheet, warned } = crisis({ crisis: [0] }, { age: 61, longevity: 7 })
    expect([report.name, sheet.alive, sheet.facts.longevity]).toEqual(['terminal illness', true, 0])
    expect(warned).toEqual([expect.stringMatching(/bonus 7.*13 pawns/)])
  })

  test('a leper takes a Heavy Wound, and the Unaging feel no lesser crisis', () => {
    expect(crisis({ crisis: [2] }, { traits: ['Leprosy'] }).sheet.condition.wounds).toMatchObject([
      { severity: 'heavy', cause: 'Leprosy' },
    ])
    expect(crisis({ crisis: [2] }, { traits: ['Unaging'] }).report.verdict).toBe('suffers no ill effect')
  })

  test('more botch dice than one count as typed, and warn', () => {
    const dice = { crisis: [9], doctor: [0], 'doctor.botch': [4, 0], survival: [0], 'survival.botch': [2, 3] }
    const { report, warned } = crisis(dice, {}, { doctor: 'Doctor' })
    expect(report.survival?.value).toBe(-2)
    expect(warned).toEqual([
      'Doctor’s die: 1 botch die by the rules, and 2 thrown.',
      'Survival die: 1 botch die by the rules, and 2 thrown.',
    ])
  })

  test('the GM has the last word on life and death', () => {
    expect(crisis({ crisis: [0] }, { age: 61 }, { survives: true }).sheet.alive).toBe(true)
    expect(crisis({ crisis: [2] }, {}, { survives: false }).sheet.alive).toBe(false)
  })
})

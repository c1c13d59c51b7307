import { expect, test } from 'vitest'
import { damageText } from '#export/sheet-words'
import { fatigueLevels, woundRanges } from '#rules/wounds'

test.each([
  [-7, '1 2 3 4 5+'],
  [-4, '1 2 3 4 5+'],
  [-2, '1–3 4–6 7–9 10–12 13+'],
  [0, '1–5 6–10 11–15 16–20 21+'],
  [3, '1–8 9–16 17–24 25–32 33+'],
])('the Damage Table at Size %i', (size, row) => {
  expect(woundRanges(size).map(damageText).join(' ')).toBe(row)
})

test.each([
  ['Tough', [0, 0, -1, -3, -5, null]],
  ['Enduring Constitution', [0, 0, 0, -2, -4, null]],
  ['Low Tolerance', [0, 0, -2, -4, -6, null]],
])('Fatigue penalties with %s', (name, penalties) => {
  expect(fatigueLevels([{ name }]).map(({ penalty }) => penalty)).toEqual(penalties)
})

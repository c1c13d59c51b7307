import { expect, test } from 'vitest'
import { figuresOf } from '#rules/game/laboratory/labs'
import { typedFiguresKept } from '#saga/upgrade/supplements'
import { Table } from '../support/table'

const { world } = new Table()
const converted = (input, ...effects) => {
  const entry = { input, effects }
  typedFiguresKept().entry(entry, world)
  return entry
}

test.each([
  [
    'typed beside it',
    [
      {
        name: 'Superior Lighting',
        points: [{ on: 'Texts', points: 1 }],
        modifiers: { upkeep: 1, aesthetics: 1 },
      },
    ],
  ],
  [
    'made up by an import',
    [
      { name: 'Superior Lighting', points: [] },
      { name: 'As printed', points: [{ on: 'Texts', points: 1 }], modifiers: { upkeep: 1, aesthetics: 1 } },
    ],
  ],
])('what a laboratory Virtue gives, if it was %s, does not count twice', (_, traits) => {
  const put = { list: 'labs', key: 'l1', value: { name: 'Tower', size: 1, refinement: 0, traits } }
  converted({ kind: 'lab' }, { op: 'register', put })
  const { scores, specializations } = figuresOf(put.value, world.rules)
  expect(
    [scores.upkeep, scores.aesthetics, scores.safety, specializations.get('Texts')].map(({ value }) => value),
  ).toEqual([1, 1, 0, 1])
})

test('a stored Boon leaves the aura alone when it is played again, and Warding keeps its score of 5', () => {
  expect(converted({ kind: 'boons', record: { name: 'Aura, minor' } }).input.counted).toBe(true)
  expect(converted({ kind: 'sheet' }, { op: 'xp', subject: 'Warding', by: 75 }).effects[0].by).toBe(15)
})

test('a stored Boon that would now change loyalty changes no figure, as she may have allowed for it', () =>
  expect(converted({ kind: 'boons', record: { name: 'Loyal Covenfolk' } }).input.record.uncounted).toBe(true))

import { expect, test } from 'vitest'
import { block, offAndOn, tableOf } from './support'
import { totalOf, warnings } from '../../../support/table'

const spell = { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 100 } as const
const assistants = ['Orm', 'Runa', 'Veit']
const inventing = { kind: 'invent', who: 'Ilse', spell, assistants } as const

const team = (table, scores = {}) => {
  table.magus('Ilse', { scores: { Leadership: 1, ...scores } })
  for (const name of assistants)
    table.magus(name, { counts: { int: 2 }, scores: { 'Magic Theory': 4 }, traits: ['Inventive Genius'] })
  return table
}

test('a die of 2 and Leadership 1 with three strangers is −6: Intelligence + Magic Theory', () => {
  const [off, on] = offAndOn('many-assistants', (table) =>
    team(table).preview(inventing, { leadership: [2] }),
  )
  expect([off, on].map((one) => totalOf(one, 'Lab Total')?.value)).toEqual([27, 18])
  expect(totalOf(on, 'Leading')?.value).toBe(-6)
  expect([off, on].map((one) => warnings(one).some((text) => text.includes('can direct')))).toEqual([
    true,
    false,
  ])
})

test.each([
  [9, 0, 2 + 4 + 3 + 1 + 2],
  [5, 0, 2 + 4 + 1],
  [2, 0, 6],
  [0, 0, 6 - 3],
  [0, 3, 4],
  [0, 5, 0],
])('on a die of %i, and %i more for distrust of another, an assistant gives %i', (die, penalty, help) => {
  const table = team(tableOf('many-assistants'))
  table.play({ kind: 'labMate', who: 'Ilse', assistant: 'Orm', aptitude: 1, creative: 2 })
  table.play({ kind: 'labMate', who: 'Ilse', assistant: 'Veit', penalty })
  expect(totalOf(table.preview(inventing, { leadership: [die] }), 'Orm’s help')?.value).toBe(help)
})

test('Folk Ken of 6 lifts one assistant a row, and of 12 two', () => {
  const table = team(tableOf('many-assistants'), { 'Folk Ken': 3 })
  const result = table.preview(inventing, {
    leadership: [0],
    'winning Orm': [2],
    'winning Runa': [3],
    'winning Veit': [9],
  })
  expect(assistants.map((name) => totalOf(result, `${name}’s help`)?.terms.at(-1)?.label)).toEqual([
    'Gives Intelligence + Magic Theory, less the penalty',
    'Gives Intelligence + Magic Theory',
    'Gives all but creative specialities',
  ])
})

test('seasons together lessen the penalty: three for a friend, and nine for anyone', () => {
  const table = team(tableOf('many-assistants'))
  table.play({ kind: 'labMate', who: 'Ilse', assistant: 'Orm', friendly: true })
  table.play({ kind: 'labMate', who: 'Ilse', assistant: 'Runa', earlier: 6 })
  for (let season = 0; season < 3; season++) table.spend(inventing)
  expect(block(table, 'Ilse', 'Assistants')).toEqual([
    ['Orm', '3', '−2'],
    ['Runa', '9', '−1'],
    ['Veit', '3', '−3'],
  ])
})

test('joint leaders use the lower of Leadership and Debate', () => {
  const table = team(tableOf('many-assistants'), { Leadership: 4, Debate: 2 })
  const joint = { ...inventing, kind: 'inventTogether', partners: ['Veit'], assistants: ['Orm', 'Runa'] }
  expect(totalOf(table.preview(joint, { leadership: [5] }), 'Leading')?.value).toBe(5 + 2 - 6)
})

import { expect, test } from 'vitest'
import { Table, warnings } from '../../../support/table'

const who = 'Ada'

test.each([
  [1, 1, 0],
  [2, 1, 0],
  [2, 2, 1],
  [3, 2, 0],
])(
  'with Leadership %i and a familiar that helps, %i assistants give %i warnings',
  (Leadership, count, expected) => {
    const table = new Table()
    table.magus(who, { scores: { Leadership } })
    table.play({
      kind: 'familiar',
      who,
      familiar: { name: 'Puss', technique: 'Creo', form: 'Animal', helps: true },
    })
    const assistants = ['Bo', 'Cy']
      .slice(0, count)
      .map((name) => table.magus(name, { scores: { 'Magic Theory': 1 } }).id)
    expect(warnings(table.preview({ kind: 'extract', who, assistants }))).toHaveLength(expected)
  },
)

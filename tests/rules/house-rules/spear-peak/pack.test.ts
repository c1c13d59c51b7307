import { expect, test } from 'vitest'
import { HOUSE_RULES } from '#rules/assemble'
import { spearPeak } from '#rules/house-rules/spear-peak/index'
import { under } from '../support'
import { both } from './support'

test('the pack has 16 rules, and all but the alternative can be in force together', () => {
  const table = under(HOUSE_RULES.ids(['spear-peak']), { edition: 4 })
  expect([spearPeak.rules.length, table.state.rules.size]).toEqual([16, 15])
  expect(() => table.play({ kind: 'rule', rule: 'spear-peak.vis-study-threshold', on: true })).toThrow(
    /exclude/,
  )
})

test.each(spearPeak.rules)('the example of $id comes out otherwise with the rule', ({ id, example }) => {
  const [off, with_] = both(id, (table) => example.shows(table, table.state.rules.size > 0))
  expect(with_).not.toEqual(off)
})

import { expect, test } from 'vitest'
import { contract } from '#shared/contract/index'
import { parsed } from '#saga/parse'

test.each([
  [{ kind: 'moneyCounted' }, 'Pounds in the treasury cannot be empty.'],
  [{ kind: 'loyalty', points: 1.5 }, 'Loyalty points must be a whole number.'],
  [{ kind: 'loyalty', points: 'many' }, 'Loyalty points must be a number.'],
  [{ kind: 'places', record: { name: ' ' } }, 'Place cannot be empty.'],
  [{ kind: 'money', pounds: 1, reason: 'x'.repeat(201) }, 'What for is longer than 200: shorten it.'],
])('a refusal names the field by its label: %#', (event, message) => {
  expect(() => parsed(contract['journal.record'].input, { event })).toThrow(message)
})

test('a field that no form draws is named by its key, in words', () => {
  expect(() => parsed(contract['people.sheet'].input, {})).toThrow('Id cannot be empty.')
})

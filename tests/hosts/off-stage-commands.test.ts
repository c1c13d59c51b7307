import { expect, test } from 'vitest'
import { temporaryFolder } from './folder'
import { terminalIn } from './terminal'

const { ok, json, refusal, misuse } = terminalIn(temporaryFolder())

test('npc adds an off-stage magus, and advance lets years pass without him', () => {
  ok('new', 'Ash.saga')
  const npc = ['npc', 'Ash.saga', 'Malachius', '--years', '60', '--seed', '1', '--house']
  expect(ok(...npc, 'tytalus', '--arts', 'Re,mentem')).toMatch(/Malachius of House Tytalus.*Rego \d+/)
  expect(refusal(...npc, 'Diedne')).toContain('Diedne')
  expect(refusal(...npc, 'Tytalus', '--arts', 'Fire')).toContain('"Fire" is not an Art')
  expect(ok('advance', 'Ash.saga', '--years', '3')).toContain('It is now Spring 1223')
  expect(json('list', 'Ash.saga', 'characters')).toMatchObject([{ kind: 'magus', alive: true, ages: false }])
  expect(misuse('advance', 'Ash.saga', '--years', '0')).toContain('1 to 100')
})

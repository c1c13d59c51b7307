import { expect, test } from 'vitest'
import { ARTS } from '#shared/arts'
import { temporaryFolder } from './folder'
import { terminalIn } from './terminal'

const { ok, json, refusal, misuse } = terminalIn(temporaryFolder())

test('npc adds an off-stage magus, and advance lets years pass without him', async () => {
  await ok('new', 'Ash.saga')
  const npc = ['npc', 'Ash.saga', 'Malachius', '--years', '60', '--seed', '1', '--house']
  expect(await ok(...npc, 'tytalus', '--arts', 'Re,mentem')).toMatch(/Malachius of House Tytalus.*Rego \d+/)
  expect(await refusal(...npc, 'Diedne')).toContain('Diedne')
  expect(await refusal(...npc, 'Tytalus', '--arts', 'Fire')).toContain('"Fire" is not an Art')
  expect(await ok('advance', 'Ash.saga', '--years', '3')).toContain('It is now Spring 1223')
  expect(await json('list', 'Ash.saga', 'characters')).toMatchObject([
    { kind: 'magus', alive: true, ages: false },
  ])
  expect(await misuse('advance', 'Ash.saga', '--years', '0')).toContain('1 to 100')
})

test('apprentice opens a child’s Arts, and fifteen years on she is a maga', async () => {
  await ok('new', 'Elm.saga')
  const scores = [
    ...ARTS.map((name) => ({ name, score: 10 })),
    ...Object.entries({
      Latin: 5,
      'Artes Liberales': 2,
      'Magic Theory': 5,
      'Parma Magica': 2,
      Teaching: 3,
    }).map(([name, score]) => ({ name, score })),
  ]
  const add = (name, sheet) =>
    ok('call', 'Elm.saga', 'people.add', JSON.stringify({ profile: { name }, sheet }))
  await add('Aurelia', { facts: { kind: 'magus', ageless: true }, scores })
  await add('Willa', { facts: { kind: 'child' }, age: 7 })
  expect(await refusal('apprentice', 'Elm.saga', 'Willa', '--master', 'Nobody')).toContain('Nobody')
  expect(await ok('apprentice', 'Elm.saga', 'Willa', '--master', 'Aur')).toContain(
    'Willa is apprenticed to Aurelia',
  )
  await ok('advance', 'Elm.saga', '--years', '15', '--seed', '1')
  expect(await json('sheet', 'Elm.saga', 'Willa')).toMatchObject({ kind: 'magus', age: 22 })
})

import { expect, test } from 'vitest'
import { temporaryFolder } from './folder'
import { terminalIn } from './terminal'

const { ok, json, call, misuse } = terminalIn(temporaryFolder())

test('catalogue lists every book’s items, or one book’s, with null for a General level', () => {
  const spells = json('catalogue', 'spells', '--book', 'core')
  const named = (name) => spells.find((spell) => spell.name === name)
  expect(named('Pilum of Fire')).toMatchObject({
    id: 'pilum-of-fire',
    book: 'core',
    technique: 'Creo',
    form: 'Ignem',
    level: 20,
  })
  expect(named('Aegis of the Hearth').level).toBeNull()
  expect(ok('catalogue', 'Flaws', '--book', 'Apprentices')).toMatch(/Late Bloomer +Minor Flaw.*Apprentices/)
  expect(misuse('catalogue', 'potions')).toContain('lab-traits')
  expect(misuse('catalogue', 'spells', '--book', 'realms')).toContain('realms-of-power-divine')
})

test('with a file it lists what that saga uses', () => {
  ok('new', 'Ash.saga')
  call('Ash.saga', 'catalogue.choose', { off: ['apprentices', 'covenants'] })
  const item = { name: 'Forge-Born', kind: 'virtue', sizes: ['minor'], type: 'General' }
  call('Ash.saga', 'catalogue.save', { kind: 'traits', item })
  expect(new Set(json('catalogue', 'virtues', 'Ash.saga').map(({ book }) => book))).toEqual(
    new Set(['core', 'own']),
  )
})

import { expect, test } from 'vitest'
import { temporaryFolder } from './folder'
import { terminalIn } from './terminal'

const { ok, json, call, misuse } = terminalIn(temporaryFolder())

test('catalogue lists every book’s items, or one book’s, with null for a General level', async () => {
  const spells = await json('catalogue', 'spells', '--book', 'core')
  const named = (name) => spells.find((spell) => spell.name === name)
  expect(named('Pilum of Fire')).toMatchObject({
    id: 'pilum-of-fire',
    book: 'core',
    technique: 'Creo',
    form: 'Ignem',
    level: 20,
  })
  expect(named('Aegis of the Hearth').level).toBeNull()
  expect(await ok('catalogue', 'Flaws', '--book', 'Apprentices')).toMatch(
    /Late Bloomer +Minor Flaw.*Apprentices/,
  )
  expect(await misuse('catalogue', 'potions')).toContain('lab-traits')
  expect(await misuse('catalogue', 'spells', '--book', 'realms')).toContain('realms-of-power-divine')
})

test('with a file it lists what that saga uses', async () => {
  await ok('new', 'Ash.saga')
  await call('Ash.saga', 'catalogue.choose', { off: ['apprentices', 'covenants'] })
  const item = { name: 'Forge-Born', kind: 'virtue', sizes: ['minor'], type: 'General' }
  await call('Ash.saga', 'catalogue.save', { kind: 'traits', item })
  expect(new Set((await json('catalogue', 'virtues', 'Ash.saga')).map(({ book }) => book))).toEqual(
    new Set(['core', 'own']),
  )
})

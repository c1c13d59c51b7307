import { describe, expect, test } from 'vitest'
import { xpIn } from '#rules/engine/state'
import { newSaga } from '../../../support/saga'
import { details, tableOf, valueOf, vis, who } from './support'

describe('immortality', () => {
  test('Desperata fails by one at 157, and her next potion gives Might 30', () => {
    const table = tableOf({
      traits: ['The Great Elixir'],
      age: 157,
      counts: { sta: 2 },
      scores: { 'Magic Theory': 10 },
    })
    table.who(who).ritual.set('longevity', { bonus: 20, extra: 0, elixir: 9, maker: who })
    const drink = () => table.play({ kind: 'greatElixir', who, level: 80 }, { elixir: [4] })
    expect(drink().account.summary).toContain('fails')
    drink()
    expect(table.who(who).facts).toMatchObject({ might: 30, ageless: true })
  })

  test('Graculus becomes a ghost of Might 50', () => {
    const traits = ['Living Ghost', 'Major Magical Focus (necromancy)']
    const table = tableOf({ traits, scores: { Rego: 28, Mentem: 26 } })
    const rite = { kind: 'livingGhost', who, haunt: 30, focus: true }
    expect(() => table.play({ ...rite, level: 75 })).toThrow('level 80 or more')
    table.play({ ...rite, level: 80 })
    expect(table.who(who).facts.might).toBe(50)
  })

  test('Gloria needs 91 points, at 9 a rite, and ascends with Might 33', () => {
    const counts = { qik: -1, str: -2, per: -1, decrepitude: 16 }
    const table = tableOf({
      traits: ['Ascendancy to the Hall of Heroes'],
      counts,
      scores: { Rego: 34, Animal: 32 },
    })
    const rite = () => table.play({ kind: 'ascend', who, ascendant: 66, level: 75 })
    expect(Array.from({ length: 10 }, rite).map(details).at(-1)).toEqual(['90 of 91 transformation points'])
    rite()
    expect(table.who(who).facts.might).toBe(33)
  })

  test('with a Lab Total of 90 an immortal keeps 4 of 10 xp, and the rest fades', () => {
    const scores = { Creo: 40, Mentem: 35, 'Magic Theory': 10, Latin: 5, 'Artes Liberales': 1 }
    const table = tableOf({ traits: ['Living Ghost'], scores })
    table.spend({ kind: 'openItem', who, name: 'Staff', parts: [{ size: 'large', material: 'wood' }] })
    table.spend({ kind: 'attune', who, item: 'Staff' })
    table.play({ kind: 'livingGhost', who, level: 75 })
    table.spend({ kind: 'read', who, book: table.book({ kind: 'tractatus', subject: 'Ignem', quality: 10 }) })
    const binding = table.play({ kind: 'bindLearning', who })
    expect([valueOf(binding), vis(binding)]).toEqual([90, { Mentem: -4 }])
    table.play({ kind: 'fade', who })
    expect(xpIn(table.who(who), 'Ignem')).toBe(4)
  })

  test('in a saga, what an immortal does not bind is gone a season later', async () => {
    const { call, add, fill, closeYear } = await newSaga()
    const id = await add('Graculus', {
      facts: { kind: 'magus' },
      age: 90,
      traits: [{ name: 'Living Ghost', kind: 'virtue' }],
    })
    const { current: season } = await call('saga.status', {})
    await call('journal.record', { at: season, event: { kind: 'livingGhost', who: id, level: 40 } })
    await fill('Summer 1220', { kind: 'practice', who: id, shares: [{ subject: 'Swim' }] })
    await closeYear()
    expect(await call('journal.list', { kinds: ['fade'] })).toMatchObject([{ season: season + 2 }])
  })
})

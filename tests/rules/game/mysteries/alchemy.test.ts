import { describe, expect, test } from 'vitest'
import { newSaga, season } from '../../../support/saga'
import { warnings } from '../../../support/table'
import { FLARE, spell, tableOf, valueOf, vis, who } from './support'

describe('alchemy', () => {
  const RUFUS = {
    counts: { int: 3 },
    scores: { Creo: 15, Vim: 7, Ignem: 19, 'Magic Theory': 7 },
    traits: ['Hermetic Alchemy'],
  }
  const vessel = ['Coral, red: countering demons']

  test('Rufus has 44, for five pawns of Vim or three of Ignem', () => {
    const extract = (form) => tableOf(RUFUS, 5).preview({ kind: 'extract', who, form, vessel })
    expect([valueOf(extract('Vim')), vis(extract('Vim')), vis(extract('Ignem'))]).toEqual([
      44,
      { Vim: 5 },
      { Ignem: 3 },
    ])
    expect(warnings(extract('Ignem'))).toEqual([])
  })

  test('Desperata’s ritual of 15 becomes 17, and with two more ingredients 19', () => {
    const table = tableOf({
      age: 53,
      longevity: 15,
      scores: { 'Magic Theory': 5 },
      traits: ['Hermetic Alchemy', 'Lesser Elixir'],
    })
    const add = (ingredient, discovered) => table.spend({ kind: 'elixir', who, ingredient, discovered })
    expect([vis(add('Bloodstone: blood and wounds')), table.who(who).facts.longevity]).toEqual([
      { Corpus: -11 },
      17,
    ])
    add('Amber: Corpus')
    add('Aloe: friendship', true)
    expect(table.who(who).facts.longevity).toBe(19)
  })

  test('tending an extraction makes 11 days away into 18, which cost 26', () => {
    const table = tableOf({ ...RUFUS, traits: [...RUFUS.traits, 'Philosophic Alchemy (major)'] }, 5)
    const invent = (daysLost) =>
      valueOf(table.preview({ kind: 'invent', who, spell: spell('Creo', 'Ignem', 10), daysLost }))
    const usual = invent()
    table.play({ kind: 'ferment', who })
    expect([invent(), invent(11)]).toEqual([usual, usual - 26])
  })

  test('the Minor Virtue gives its vis after four seasons, and only once', async () => {
    const { call, add, closeYear } = await newSaga()
    await call('journal.record', { event: { kind: 'covenant', set: { aura: 5 } } })
    const traits = ['Hermetic Alchemy', 'Philosophic Alchemy'].map((name) => ({
      name,
      kind: 'virtue',
      size: 'minor',
    }))
    const id = await add('Rufus', { facts: { kind: 'magus' }, scores: RUFUS.scores, traits })
    await call('journal.record', { event: { kind: 'ferment', who: id, bonuses: vessel } })
    await closeYear()
    await closeYear()
    const entries = await call('journal.list', { kinds: ['fermenting'] })
    const finished = entries.filter(({ account }) => account.summary.includes('finished'))
    expect([entries.length, finished.map((entry) => entry.season)]).toEqual([4, [season('Winter 1220')]])
    expect(JSON.stringify(finished)).toContain('5 Vim')
  })
})

test('Julius finds +3 in foxglove and +3 in dock leaves, and keeps them', () => {
  const scores = { 'Magic Theory': 6, 'Magic Lore': 5, Creo: 5 }
  const table = tableOf({ traits: ['Vulgar Alchemy'], age: 40, counts: { per: 1 }, scores })
  const components = [
    ['Fox fur', 3, 3],
    ['Foxglove', 3, 2],
    ['Mint', 3],
    ['Dock', 3],
    ['Rose', 2],
    ['Hips', 2],
  ].map(([name, bonus, aptness]) => ({ name, bonus, aptness }))
  const dice = Object.fromEntries([2, 8, 2, 6, 1, 2].map((die, place) => [`component${place + 1}`, [die]]))
  const powder = { kind: 'charge', who, name: 'Powder', power: { spell: FLARE } }
  const trial = table.spend({ ...powder, components, risk: 2 }, { experiment: [6], result: [2], ...dice })
  expect(Object.fromEntries(table.who(who).discoveries)).toEqual({ Foxglove: 3, Dock: 3 })
  expect(valueOf(trial)).toBe(11 + 5 + 8 + 6)
  expect(valueOf(table.preview({ ...powder, components: [{ name: 'dock' }] }))).toBe(11 + 5 + 3)
  table.who(who).ritual.set('longevity', { bonus: 5, extra: 0, maker: who })
  expect(valueOf(table.preview({ kind: 'elixir', who, ingredient: 'dock' }), 'Elixir Points')).toBe(6)
})

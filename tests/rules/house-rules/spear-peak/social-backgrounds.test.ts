import { describe, expect, test } from 'vitest'
import { create } from '#rules/game/creation/create'
import { Build } from '#shared/build'
import type { Table } from '../../../support/table'
import { rowsOf } from '../support'
import { both, on } from './support'

describe('social backgrounds', () => {
  const built = (table: Table, names: string[], more = {}) => {
    const traits = names.map((name) => ({ name, kind: 'virtue' }))
    const { preview } = create(table.world, Build.parse({ template: 'companion', traits, ...more }))
    return {
      scores: Object.fromEntries(preview.scores.map(({ name, score }) => [name, score])),
      points: preview.budgets.find(({ id }) => id === 'virtues')?.spent,
      said: preview.warnings.map(({ text }) => text).join('\n'),
    }
  }

  test.each([
    ['Baccalaurius', 2, { 'Speak Latin': 4, 'Scribe Latin': 3, 'Artes Liberales': 3 }],
    ['Prenticed (Smith)', 1, { 'Craft: Smith': 3, 'Guild Lore': 1 }],
    ['Journeyman (Smith)', 2, { 'Craft: Smith': 4, Bargain: 1, 'Guild Lore': 2 }],
    ['Master Craftsman (Smith)', 3, { 'Craft: Smith': 5, Bargain: 2, 'Guild Lore': 2 }],
  ])('%s costs %i, and gives its Abilities', (name, points, scores) => {
    const [off, with_] = both('social-backgrounds', (table) => built(table, [name]))
    expect(off?.scores).toEqual({})
    expect([with_?.points, with_?.scores]).toEqual([points, scores])
  })

  test('a journeyman of Intelligence +2 is at least 20, and should be competent', () => {
    const said = (more) => built(on('social-backgrounds'), ['Journeyman (Smith)'], more).said
    expect(said({ age: 19, characteristics: { int: 2 } })).toMatch(/at least 20/)
    expect(said({ age: 20, characteristics: { int: 2, com: 1 } })).not.toMatch(/at least|guild/)
    expect(said({})).toMatch(/5 in Craft: Smith.*is 4\.\n.*2 in Bargain.*is 1\./)
  })

  test('a higher rank replaces a lower', () => {
    const { said, scores } = built(on('social-backgrounds'), [
      'Master Craftsman (Smith)',
      'Journeyman (Smith)',
    ])
    expect(said).toContain('Master Craftsman (Smith) takes the place of Journeyman (Smith).')
    expect(scores['Craft: Smith']).toBe(5)
  })

  test('a master has Wealth from the third season at the trade, for that year', () => {
    const table = on('social-backgrounds')
    table.add('Peire', { traits: ['Master Craftsman (Smith)'] })
    const wealth = ['Craft: Smith', 'Swim', 'Craft: Smith', 'Bargain', 'Craft: Smith'].map((subject) => {
      table.play({ kind: 'work', who: 'Peire', shares: [{ subject }] })
      const row = rowsOf(table, 'Peire', 'Master Craftsman')?.[0]
      table.season++
      return row?.[2] === 'Has Wealth'
    })
    expect(wealth).toEqual([false, false, false, true, false])
  })
})

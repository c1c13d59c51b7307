import { describe, expect, test } from 'vitest'
import { labOf } from '#rules/game/laboratory/labs'
import { count } from '#rules/engine/state'
import { bench, inventing, spellsOf } from '../../../support/laboratory'
import { gains, totalOf, warnings } from '../../../support/table'

const trying = (level = 10, more = {}) => ({ ...inventing({ level }), experiment: true, ...more })

describe('Core book, Arcane Experimentation', () => {
  test.each([
    [[], 0, 4, 31],
    [[], 2, 2, 33],
    [[], 2, 5, 25],
    [['Inventive Genius'], 0, 4, 37],
  ])('with %j, risk %i, a die of 6 and a result of %i, 25 becomes %i', (traits, risk, result, value) => {
    const season = bench({ traits }).play(trying(10, { risk }), { experiment: [6], result: [result] })
    expect(totalOf(season, 'Lab Total')?.value).toBe(value)
  })

  test('botch dice are one, the risk and the aura, less Safety', () => {
    expect(totalOf(bench({}, { refinement: 1 }).preview(trying(10, { risk: 2 })), 'Botch')?.value).toBe(7)
  })

  test('a Complete Failure wastes the season and keeps earlier points; two zeroes destroy them', () => {
    const table = bench()
    const points = () => table.sheet('Magus').projects.map((project) => project.points)
    table.spend(trying(25), { experiment: [5], result: [2] })
    table.spend(trying(25), { experiment: [5], result: [8] })
    expect(points()).toEqual([5])
    table.spend(trying(25), { experiment: [5], result: [0], 'result.botch': [0, 0, 2, 2, 2, 2] })
    expect([points(), count(table.who('Magus'), 'warping')]).toEqual([[], 2])
  })

  test('four zeroes wreck the laboratory, and give everyone in it two Heavy Wounds', () => {
    const table = bench()
    table.magus('Filia', { scores: { 'Magic Theory': 1 } })
    table.play(trying(10, { assistants: ['Filia'] }), { result: [0], 'result.botch': [0, 0, 0, 0, 2, 2] })
    expect(labOf(table.state, table.who('Magus')).lab.traits).toMatchObject([{ name: 'Wrecked' }])
    expect([table.who('Filia').wounds.size, count(table.who('Filia'), 'warping'), spellsOf(table)]).toEqual([
      2,
      4,
      [],
    ])
  })

  test('a season planned for a spell that was finished early throws no dice', () => {
    const table = bench()
    table.spend(trying(15), { experiment: [9], result: [2] })
    expect(table.preview(trying(15)).account.rolls).toEqual([])
  })

  test('the results of every season stay with the spell', () => {
    const table = bench()
    table.spend(trying(20), { experiment: [6], result: [5], 'result.sideEffect': [0] })
    table.spend(trying(20, { risk: 2 }), { experiment: [6], result: [9], 'result.modified': [2] })
    expect(table.sheet('Magus').spells[0]?.notes).toBe(
      'Side effect: a fatal flaw; Modified effect: more range, duration, target or potency',
    )
  })

  test.each([
    [{ 'result.discovery': [4] }, { 'Magic Theory': 15 }],
    [{ 'result.discovery': [7] }, { Vim: 3 }],
    [{ 'result.discovery': [9] }, { Vim: 6 }],
    [
      {
        'result.discovery': [0],
        'result.discovery2': [0],
        'result.discovery3': [1],
        'result.discovery4': [8],
      },
      { 'Magic Theory': 15, Vim: 3 },
    ],
  ])('a Discovery with %j gives %j', (dice, xp) => {
    const season = bench().play(trying(10, { exposure: ['Latin'] }), { result: [1, 5], ...dice })
    expect(gains(season)).toEqual({ ...xp, Latin: 2 })
  })

  test('12 rolls twice more, and Creative Block rolls twice from the start', () => {
    const results = (table, dice) =>
      table.preview(trying(), dice).account.rolls.filter(({ purpose }) => purpose.startsWith('result')).length
    expect(results(bench(), { result: [1, 6] })).toBe(3)
    expect(results(bench({ traits: ['Creative Block'] }), {})).toBe(2)
  })
})

describe('Core book, Arcane Discovery', () => {
  const research = 'A new Range'
  const stabilize = { kind: 'stabilize' as const, who: 'Magus', research }
  const sought = (table) => [...table.who('Magus').research.values()][0]

  test('risk 3 on an 8 is a Modified Effect and a Discovery; stabilized, it gives its magnitude', () => {
    const table = bench({ scores: { 'Magic Theory': 11 } })
    table.play({ kind: 'research', who: 'Magus', title: research, points: 27 })
    const season = table.spend(trying(15, { research, risk: 3 }), {
      experiment: [2],
      result: [8],
      'result.modified': [1],
    })
    expect([totalOf(season, 'Lab Total')?.value, warnings(season)]).toEqual([33, []])
    expect(table.sheet('Magus').spells[0]?.notes).toContain('Modified effect')
    table.spend(stabilize, { result: [4], warping: [2] })
    expect([sought(table).points, count(table.who('Magus'), 'warping')]).toEqual([27, 1])
    expect(table.spend(stabilize, { result: [2], warping: [9] }).account.news).toEqual([
      'Magus made a Minor Breakthrough: A new Range.',
    ])
    expect(warnings(table.spend(stabilize))).toHaveLength(1)
    expect(sought(table).points).toBe(30)
    expect([...table.state.books.values()].at(-1)).toMatchObject({
      kind: 'labText',
      title: 'A discovery toward A new Range',
    })
  })

  test('stabilizing takes again the vis that the discovery took', () => {
    const table = bench({ scores: { 'Magic Theory': 11 } })
    const lesser = {
      kind: 'lesser' as const,
      who: 'Magus',
      name: 'Ring',
      parts: [{ material: 'gold', size: 'tiny' }],
      power: { spell: inventing({ level: 15 }).spell },
      research,
      risk: 3,
    }
    const drawn = ({ effects }) => effects.filter(({ op }) => op === 'vis').map(({ by }) => by)
    expect(drawn(table.spend(lesser as never, { experiment: [2], result: [7] }))).toEqual([-2])
    expect(drawn(table.spend(stabilize, { result: [2], warping: [9] }))).toEqual([-2])
  })

  test('Magic Theory 5 allows a risk of 1', () => {
    expect(warnings(bench().preview(trying(10, { research, risk: 2 })))).toEqual([
      'Magus’s Magic Theory allows a risk modifier of 1.',
    ])
  })

  test('an insight takes a roll of 18, and its effect gives its magnitude', () => {
    const table = bench()
    const seek = { kind: 'seekInsight' as const, who: 'Magus', research, source: 'A relic' }
    expect([7, 8].map((die) => table.spend(seek, { insight: [die] }) && sought(table).insights)).toEqual([
      0, 1,
    ])
    table.spend({ ...inventing({ level: 10 }), inspired: true, research }, { experiment: [3], result: [2] })
    expect(sought(table)).toMatchObject({ insights: 0, points: 2 })
  })
})

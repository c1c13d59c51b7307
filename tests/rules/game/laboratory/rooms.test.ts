import { describe, expect, test } from 'vitest'
import { faultsIn, figuresOf, labOf, labUpkeeps } from '#rules/game/laboratory/labs'
import { count } from '#rules/engine/state'
import { livingConditions } from '#rules/game/aging/aging-roll'
import { bench, inventing, named, spellsOf } from '../../../support/laboratory'
import { gains, type Table, totalOf, warnings } from '../../../support/table'

const labIn = (table: Table) => labOf(table.state, table.who('Magus')).lab
const figures = (table: Table) => figuresOf(labIn(table), table.world.rules)
const traitsIn = (table: Table) => labIn(table).traits.map(({ name }) => name)
const virtues = (points: number) => named(...Array(points).fill('Lesser Feature'))
const giving = (on, points) => ({ name: 'Magic Item', points: [{ on, points }] })

describe('Core book, Laboratory Characteristics', () => {
  test.each([
    [0, 1, 0, -1, 1],
    [0, 1, 1, 0, 1],
    [1, 1, 1, 0, 1],
    [1, 1, 2, 1, 0],
    [1, 2, 2, 0, 2],
    [1, 2, 3, 1, 1],
    [4, 0, 2, 2, -2],
    [2, 1, 2, 1, 0],
  ])(
    'Size %i, Refinement %i and %i Virtues occupy %i, for Safety %i',
    (size, refinement, points, occupied, safety) => {
      expect(figures(bench({}, { size, refinement, traits: virtues(points) }))).toMatchObject({
        occupied,
        scores: { safety: { value: safety } },
      })
    },
  )

  test('Size +5 (0) is Empty twice, and Virtues need room', () => {
    const faults = (lab) => faultsIn(labIn(bench({}, lab)), bench().world.rules)
    expect(faults({ size: 5 })).toEqual(['With 5 points of room unused, it takes the Empty Flaw 2 times.'])
    expect(faults({ size: 5, traits: named('Empty', 'Empty') })).toEqual([])
    expect(faults({ traits: named('Gallery') })).toEqual([
      'Its Virtues need 1 more point of Size, Refinement or Flaws.',
    ])
  })

  test('General Quality and every Specialization that applies add to a Lab Total', () => {
    const traits = [...named('Highly Organized'), giving('Vim', 2), giving('Spells', 3), giving('Creo', 4)]
    const table = bench({}, { traits })
    expect(totalOf(table.preview(inventing()), 'Lab Total')?.value).toBe(31)
    expect(totalOf(table.preview({ kind: 'extract', who: 'Magus' }), 'Lab Total')?.value).toBe(27)
  })

  test('Missing Ingredients halves, and Missing Equipment warns', () => {
    const traits = [
      { name: 'Missing Ingredients', concerns: ['Vim' as const] },
      { name: 'Missing Equipment', concerns: ['Spells' as const] },
    ]
    const season = bench({}, { traits }).preview(inventing({ level: 5 }))
    expect(totalOf(season, 'Lab Total')?.value).toBe(12)
    expect(warnings(season)).toEqual(['Tower allows no work of this kind: Spells.'])
  })

  test('Teaching adds at most 3, and nothing helps reading', () => {
    const table = bench(
      {},
      { traits: [giving('Teaching', 5), giving('Vim', 3), ...named('Highly Organized')] },
    )
    table.magus('Pupil')
    expect(
      gains(table.preview({ kind: 'teach', who: 'Magus', subject: 'Vim', pupils: ['Pupil'] }), 'Pupil'),
    ).toEqual({ Vim: 12 })
    const book = table.book({ kind: 'tractatus', subject: 'Vim', quality: 8 })
    expect(gains(table.preview({ kind: 'read', who: 'Magus', book }))).toEqual({ Vim: 8 })
  })

  test('Igor’s Health +2 makes Living Conditions +2 into +3', () => {
    const table = bench(
      { livingConditions: 2 },
      { traits: [{ name: 'Magic Item', modifiers: { health: 2 } }] },
    )
    expect(livingConditions(table.world, table.who('Magus')).value).toBe(3)
  })

  test('Helvius, at Safety −2, throws a 1, then two botch dice, and gains a Warping Point', () => {
    const table = bench({}, { traits: named('Unstable', 'Unstable') })
    expect(table.preview(inventing(), { safety: [3] }).account.rolls).toHaveLength(1)
    const season = table.play(inventing({ level: 5 }), { safety: [1], 'safety.botch': [0, 4] })
    expect(season.account.rolls.at(-1)?.label).toBe('Accident: 2 botch dice')
    expect([count(table.who('Magus'), 'warping'), spellsOf(table)]).toEqual([1, []])
  })

  test('a warped laboratory gives a side effect on an odd die within its score', () => {
    const table = bench({}, { traits: named('Inexhaustible Supplies') })
    table.play(inventing({ level: 5 }), { warped: [1], 'warped.sideEffect': [7] })
    expect(table.sheet('Magus').spells[0]?.notes).toBe('Side effect: a major flaw')
  })

  test('the covenant pays for spare laboratories and for each magus’s standard one', () => {
    const table = bench({}, { owner: undefined, traits: named('Dedicated Building') })
    expect(labUpkeeps(table.state, table.world.rules).map(({ owner, upkeep }) => [owner, upkeep])).toEqual([
      [undefined, 1],
      ['Magus', 0],
    ])
  })
})

describe('Core book, Creating a Laboratory', () => {
  const build = { kind: 'buildLab' as const, who: 'Magus', name: 'Cave' }
  const improve = { kind: 'improveLab' as const, who: 'Magus' }

  test('the first season gives −3, and the second takes it away', () => {
    const table = bench()
    expect([1, 2].map(() => table.spend(build) && figures(table).scores.quality.value)).toEqual([-3, 0])
  })

  test('Magic Theory 1 builds at Refinement −2', () => {
    const table = bench({ scores: { 'Magic Theory': 1 } })
    table.spend(build)
    expect(labIn(table).refinement).toBe(-2)
  })

  test('refining takes Magic Theory of the new score + 3, and a roll of 12 leaves it Highly Organized', () => {
    const table = bench({ scores: { 'Magic Theory': 4 } })
    expect(warnings(table.spend({ ...improve, refine: true }, { refine: [2] }))).toEqual([])
    expect([labIn(table).refinement, traitsIn(table)]).toEqual([1, []])
    expect(warnings(table.spend({ ...improve, refine: true }, { refine: [3] }))).toContain(
      'That takes Magic Theory 5.',
    )
    expect(traitsIn(table)).toEqual(['Highly Organized'])
  })

  test('one season refines and loses Cramped; a Major Virtue takes two', () => {
    const table = bench({}, { size: -1, traits: named('Cramped') })
    table.spend({ ...improve, refine: true, remove: ['Cramped'] })
    expect([labIn(table).refinement, traitsIn(table)]).toEqual([1, []])
    const add = named('Greater Expansion')
    expect([1, 2].map(() => table.spend({ ...improve, add }) && traitsIn(table).length)).toEqual([0, 1])
  })
})

describe('Covenants, Non-Standard Laboratory Routines', () => {
  test('Carolus’s four Addled seasons bring 2 Warping Points, and a roll of 5 against 12 costs 7 or 2', () => {
    const table = bench({ counts: { int: 5, sta: 1 }, personality: { Addicted: 2 } })
    const book = table.book({ kind: 'tractatus', subject: 'Ignem', quality: 8 })
    const addled = { ...inventing({ level: 27 }), hours: ['addled' as const], exposure: ['Latin'] }
    for (let season = 0; season < 4; season++)
      expect(totalOf(table.spend(addled), 'Lab Total')?.value).toBe(28)
    expect(count(table.who('Magus'), 'warping')).toBe(2)
    const rolled = table.play({ kind: 'withdrawal', who: 'Magus' }, { withdrawal: [6] })
    expect(totalOf(rolled, 'against 12')?.value).toBe(5)
    expect(totalOf(table.preview(inventing()), 'Lab Total')?.value).toBe(18)
    expect(gains(table.preview({ kind: 'read', who: 'Magus', book }))).toEqual({ Ignem: 6 })
  })

  test('Nocturnal and Overtime cost Living Conditions once in a year', () => {
    const table = bench({ livingConditions: 0 })
    for (let season = 0; season < 2; season++)
      table.spend({ ...inventing(), hours: ['nocturnal', 'overtime'] })
    expect(livingConditions(table.world, table.who('Magus')).value).toBe(-2)
  })
})

import { describe, expect, test } from 'vitest'
import { pawnsIn } from '#rules/engine/state'
import { closingStepsOf } from '#rules/engine/topic'
import type { Dice } from '#shared/dice'
import { Table } from '../../../support/table'

/** Closes a year, with every aging die a 2 unless it is given under its key. */
const close = (table: Table, dice: Record<string, Dice> = {}) => {
  const entries = []
  for (const step of [...table.world.rules.game.seasonSteps, ...closingStepsOf(table.world.rules)])
    for (const { key, input } of step(table.world))
      entries.push({ key, input, ...table.play(input, dice[key] ?? { aging: [2] }) })
  table.season += 4
  return entries
}
const agesRolled = (table: Table) => close(table).flatMap(({ account }) => account.aging?.age ?? [])

describe('The close of a year', () => {
  test('harvests, ages and warps, in that order, and passes over the young and those off stage', () => {
    const table = new Table()
    const { effects } = table.play({
      kind: 'visSource',
      source: { name: 'The spring', art: 'Aquam', pawns: 4, season: 'Spring' },
    })
    table.add('Grog', { age: 52 })
    table.add('Youth', { age: 20 })
    table.add('Hermit', { age: 70, offStage: true })
    table.magus('Maga', { age: 30, longevity: 7 })
    expect(effects).toMatchObject([{ put: { key: 's1' } }])
    expect(close(table).map(({ key }) => key)).toEqual([
      'harvest:s1',
      'aging:Maga',
      'aging:Grog',
      'warping:Maga',
    ])
    expect(pawnsIn(table.state, 'covenant', 'Aquam')).toBe(4)
  })

  test('a doctor who dies attends nobody after, and is not warped', () => {
    const table = new Table({ aura: 6 })
    table.add('Abel', { age: 60, counts: { decrepitude: 74 }, scores: { Medicine: 5 } })
    table.add('Berta', { age: 60 })
    table.add('Clara', { age: 20, auraTime: 'none', scores: { Medicine: 2 } })
    expect(close(table, { 'aging:Abel': { aging: [8] } }).map(({ input }) => input)).toMatchObject([
      { kind: 'aging', who: 'Abel' },
      { kind: 'aging', who: 'Berta', doctor: 'Clara' },
      { kind: 'warping', who: 'Berta' },
    ])
  })

  test('a ritual spent in a crisis still warps in that year, and not in the next', () => {
    const table = new Table()
    table.magus('Maga', { age: 60, longevity: 2 })
    close(table, { 'aging:Maga': { aging: [9], crisis: [2] } })
    expect(close(table).map(({ key }) => key)).toEqual(['aging:Maga'])
    expect(table.sheet('Maga').warping.points).toBe(1)
  })

  test.each(['Age Quickly', 'Demonic Blood'])(
    '%s brings two years in each, with a roll for each from 35',
    (trait) => {
      const table = new Table()
      table.add('Ada', { age: 32, traits: [trait] })
      expect([1, 2, 3].map(() => agesRolled(table))).toEqual([[], [35], [36, 37]])
      expect(table.sheet('Ada')).toMatchObject({ age: 35, apparentAge: 38 })
    },
  )
})

import { describe, expect, test } from 'vitest'
import { rulesetFor } from '#rules/assemble'
import { scoreAt, xpFor } from '#rules/game/characters/scores'
import { Table } from '../../../support/table'

const rules = rulesetFor(5)

describe('Core book, Experience and Advancement: costs', () => {
  test.each([
    [1, 1, 5],
    [2, 3, 15],
    [5, 15, 75],
    [10, 55, 275],
    [15, 120, 600],
    [20, 210, 1050],
  ])('a score of %i costs %i in an Art and %i in an Ability', (score, art, ability) => {
    expect([xpFor(rules, 'Creo', score), xpFor(rules, 'Brawl', score)]).toEqual([art, ability])
    expect([scoreAt(rules, 'Creo', art), scoreAt(rules, 'Brawl', ability)]).toEqual([score, score])
    expect([scoreAt(rules, 'Creo', art - 1), scoreAt(rules, 'Brawl', ability - 1)]).toEqual([
      score - 1,
      score - 1,
    ])
  })
})

describe('Core book, Character Creation', () => {
  test('30 xp take Creo 5 to 9, though the book’s Darius reaches 10, which costs 40', () => {
    const table = new Table()
    table.magus('Darius', { scores: { Creo: 5 } })
    const reached = (xp: number) =>
      table.preview({ kind: 'award', who: 'Darius', subject: 'Creo', xp }).account.gains[0]?.to
    expect([30, 39, 40].map(reached)).toEqual([9, 9, 10])
  })

  test('the least that a magus must know costs 90 xp', () => {
    const scores = { 'Artes Liberales': 1, Latin: 4, 'Magic Theory': 3, 'Parma Magica': 1 }
    const { xp } = new Table().magus('Least', { scores })
    expect([...xp.values()].reduce((sum, one) => sum + one)).toBe(90)
  })

  test('56 xp in a Puissant Art are a score of 10 and 1 over, used as 13', () => {
    const table = new Table()
    table.magus('Darius', { xp: { Perdo: 56 }, traits: ['Puissant Perdo'] })
    expect(table.sheet('Darius').arts.Perdo).toMatchObject({ score: 10, extra: 1, inUse: { value: 13 } })
  })
})

describe('Core book, Child Characters', () => {
  test('the penalties lift as a child grows, and the stored score never changes', () => {
    const table = new Table()
    table.add('Child', { kind: 'child', age: 6, counts: { int: 2 } })
    const years = Array.from({ length: 9 }, () => {
      const sheet = table.sheet('Child')
      table.season += 4
      return sheet
    })
    expect(years.map(({ characteristics }) => characteristics.int)).toEqual([-2, -2, -1, -1, 0, 0, 1, 1, 2])
    expect(years.map(({ size }) => size)).toEqual([-2, -2, -2, -2, -2, -2, -1, -1, 0])
  })
})

test('Student of a realm adds 2 to that realm’s Lore', () => {
  const table = new Table()
  table.add('Anselm', { traits: ['Student of the Divine'], scores: { 'Dominion Lore': 3, 'Magic Lore': 1 } })
  expect(table.sheet('Anselm').abilities.map(({ inUse }) => inUse.value)).toEqual([5, 1])
})

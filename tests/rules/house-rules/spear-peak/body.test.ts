import { describe, expect, test } from 'vitest'
import { encumbranceOf, loadOf } from '#rules/game/combat/equipment'
import { type Table, totalOf } from '../../../support/table'
import { roll } from '../support'
import { both, on } from './support'

describe('aging on a potion', () => {
  const age = (table: Table, dice) => {
    table.magus('Maga', { age: 80, longevity: 5, counts: { decrepitude: 15 } })
    return table.play({ kind: 'aging', who: 'Maga' }, dice)
  }

  test('an affliction no longer ends it', () => {
    const left = (table: Table) => age(table, { aging: [9] }) && table.who('Maga').facts.longevity
    expect(both('potion-aging', left)).toEqual([0, 5])
  })

  test('Decrepitude 2 makes three botch dice; a botch counts 0 and ends it', () => {
    const table = on('potion-aging')
    const aged = age(table, { aging: [0], 'aging.botch': [4, 0, 7] })
    expect([totalOf(aged, 'Botch dice')?.value, aged.account.aging?.die]).toEqual([3, 0])
    expect(table.who('Maga').facts.longevity).toBe(0)
  })

  test('the GM adds botch dice for one person or for all; those without a potion keep the simple die', () => {
    const table = on('potion-aging', { botchDice: 1 })
    table.magus('Maga', { age: 50, longevity: 5 })
    table.add('Grog', { age: 40 })
    table.play({ kind: 'agingRisk', who: 'Maga', dice: 2, reason: 'Infernal aura' })
    expect(totalOf(table.play({ kind: 'aging', who: 'Maga' }, { aging: [4] }), 'Botch dice')?.value).toBe(4)
    expect(table.play({ kind: 'aging', who: 'Grog' }, { aging: [0] }).account.aging?.die).toBe(10)
  })
})

test('armour’s Load is a quarter of its Protection', () => {
  const outcome = (table: Table) => {
    const who = table.add('Hamo', { counts: { str: 1 } })
    const armour = { name: 'Hauberk', protection: 8, load: 6, line: '' }
    table.play({ kind: 'equip', who: 'Hamo', items: [{ name: 'Full chain mail' }] })
    return [
      loadOf(table.world, who, { name: 'Hauberk', armour }).value,
      encumbranceOf(table.world, who).encumbrance.value,
    ]
  }
  // Full chain mail has Protection 9.
  expect(both('armour-load', outcome)).toEqual([
    [4, 3.5],
    [2, 1.25],
  ])
})

describe('healing', () => {
  test('Chirurgy 4 and Healer 5 make 5', () => {
    const outcome = (table: Table) => {
      table.add('Leech', { scores: { Chirurgy: 4, Healer: 5 } })
      return totalOf(roll(table, 'ability', { who: 'Leech', ability: 'Chirurgy' }, { roll: [2] }), 'Total')
        ?.value
    }
    expect(both('healing-skills', outcome)).toEqual([6, 7])
  })

  test.each([
    ['wound', 3],
    ['recovery', 5],
    ['surgery', 5],
    ['disease', 5],
    ['poison', 5],
    ['grief', 5],
  ])('with Chirurgy 2, Medicine 4 and Healer 5, %s has %i', (task, bonus) => {
    const table = on('healing-skills')
    table.add('Leech', { scores: { Chirurgy: 2, Medicine: 4, Healer: 5 } })
    expect(totalOf(roll(table, 'healing', { who: 'Leech', task }, { roll: [2] }), 'Total')?.value).toBe(
      2 + bonus,
    )
  })

  test('a recovery roll takes the better Ability, and a third of Healer', () => {
    const outcome = (table: Table) => {
      table.add('Leech', { scores: { Chirurgy: 2, Medicine: 4, Healer: 5 } })
      table
        .add('Hamo')
        .wounds.set('w', { severity: 'light', cause: '', since: table.season, days: 0, bonus: 0 })
      const week = table.play({ kind: 'recovery', who: 'Hamo', span: 'week', medic: 'Leech' }, { 'w.1': [3] })
      return totalOf(week, 'Day 7')?.value
    }
    expect(both('healing-skills', outcome)).toEqual([5, 8])
  })
})

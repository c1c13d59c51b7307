import { describe, expect, test } from 'vitest'
import type { Dice } from '#shared/dice'
import { afterBotches, dieValue, mustRoll, roll, DiceRoller } from '#rules/engine/dice'
import { rulesetFor } from '#rules/assemble'
import { term, total } from '#rules/engine/total'

const rules = rulesetFor(5)
const stress = { purpose: 'roll', label: 'Roll', kind: 'stress' as const }

describe('Core book, Simple Die and Stress Die', () => {
  test.each([
    ['simple', [7], 7],
    ['simple', [1], 1],
    ['simple', [0], 10],
    ['stress', [0], 0],
    ['stress', [1, 0], 20],
    ['stress', [1, 1, 5], 20],
    ['stress', [...Array(10).fill(1), 3], 3 * 1024],
    ['quality', [0], 10],
    ['quality', [1, 1, 4], 16],
  ] as const)('a %s die of %j is worth %i', (kind, faces, value) => {
    expect(dieValue(rules, kind, [...faces]).value).toBe(value)
  })

  test.each<[number, Dice, number, number]>([
    [9, { roll: [6] }, 15, 0],
    [9, { roll: [1, 1, 5] }, 29, 0],
    [9, { roll: [1, 0] }, 29, 0],
    [9, { roll: [0], 'roll.botch': [3, 1] }, 9, 0],
    [9, { roll: [0], 'roll.botch': [0, 4] }, 0, 1],
    [-2, { roll: [0], 'roll.botch': [0, 0] }, -2, 2],
  ])('modifier %i with %j totals %i, with %i botches', (modifier, typed, value, botched) => {
    const { die, botches } = mustRoll({ rules, dice: new DiceRoller(typed) }, { ...stress, botchDice: 2 })
    const sum = afterBotches(total('Roll', [...die.terms, term('Modifier', modifier)]), botches)
    expect([sum.value, botches]).toEqual([value, botched])
  })

  test('without botch dice a 0 is only a 0', () => {
    const dice = new DiceRoller({ roll: [0], 'roll.botch': [0] })
    expect(mustRoll({ rules, dice }, stress)).toMatchObject({ die: { value: 0 }, botches: 0 })
    expect(dice.used).toEqual({ roll: [0] })
  })

  test.each([
    [1, 1],
    [2, 1.9],
    [3, 2.7],
    [4, 3.4],
  ])(
    'of all the ways that a stress die and %i botch dice can fall, %f in 100 botch',
    (botchDice, percent) => {
      const falls = Array.from({ length: 10 ** botchDice }, (_, fall) =>
        [...`${fall}`.padStart(botchDice, '0')].map(Number),
      )
      const botched = falls.filter((faces) => {
        const dice = new DiceRoller({ roll: [0], 'roll.botch': faces })
        return mustRoll({ rules, dice }, { ...stress, botchDice }).botches > 0
      })
      // One stress die in ten shows the 0.
      expect((10 * botched.length) / falls.length).toBeCloseTo(percent, 1)
    },
  )
})

describe('Typed and seeded dice', () => {
  test.each([
    ['simple', [3, 4], /one face/],
    ['stress', [1], /thrown again/],
    ['stress', [4, 5], /Only a 1/],
  ] as const)('a %s die cannot show %j', (kind, faces, why) => {
    expect(() => new DiceRoller({ roll: [...faces] }).faces('roll', 'Roll', kind)).toThrow(why)
  })

  test('a plan rolls nothing, and names the throw that it lacks', () => {
    const dice = new DiceRoller()
    expect(roll({ rules, dice }, stress)).toBeNull()
    expect(dice.rolls).toMatchObject([{ purpose: 'roll', faces: [], typed: false }])
  })

  test('typing one die changes no other', () => {
    const second = (typed: Dice) => {
      const dice = new DiceRoller(typed, 'seed')
      dice.faces('first', 'First', 'stress')
      return dice.faces('second', 'Second', 'botch', 12)
    }
    expect(second({})).toHaveLength(12)
    expect(second({ first: [1, 1, 4] })).toEqual(second({}))
  })

  test('a seeded stress die shows each face about as often, and never stops on a 1', () => {
    const throws = Array.from({ length: 1000 }, (_, seed) =>
      new DiceRoller({}, `${seed}`).faces('a', 'A', 'stress')!,
    )
    for (let face = 0; face < 10; face++)
      expect(Math.abs(throws.filter(([first]) => first === face).length - 100)).toBeLessThan(35)
    expect(throws.filter((faces) => faces.at(-1) === 1)).toEqual([])
  })
})

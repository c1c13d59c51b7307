import { expect, test } from 'vitest'
import { DiceRoller } from '#rules/engine/dice'

test('a reroll is independent of the throw that it replaces', () => {
  const pairs = Array.from({ length: 100 }, (_, seed) => {
    const first = new DiceRoller({}, `${seed}`)
    return [first, first.again()].map((dice) => dice.faces('roll', 'Die', 'simple')?.[0])
  })
  // One in ten repeats by chance.
  expect(pairs.filter(([first, second]) => first === second).length).toBeLessThan(25)
})

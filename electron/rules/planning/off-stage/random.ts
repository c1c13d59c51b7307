import type { Random } from '#rules/engine/dice'

export const oneOf = <T>(random: Random, items: readonly T[]): T => items[random(0, items.length - 1)] as T

export const shuffled = <T>(random: Random, items: readonly T[]): T[] => {
  const left = [...items]
  return items.flatMap(() => left.splice(random(0, left.length - 1), 1))
}

/** True so many times in a hundred. */
export const chance = (random: Random, percent: number): boolean => random(1, 100) <= percent

/** A figure made up to so many per cent smaller or larger. */
export const roughly = (random: Random, figure: number, percent: number): number =>
  (figure * random(100 - percent, 100 + percent)) / 100

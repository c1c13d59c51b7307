// Figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0).
import type { Part, Power } from '#shared/enchantments'

export const MATERIAL_POINTS: Record<Part['material'], number> = {
  cloth: 1,
  glass: 1,
  wood: 2,
  leather: 2,
  bone: 3,
  softStone: 3,
  hardStone: 4,
  baseMetal: 5,
  silver: 6,
  gold: 10,
  semiPreciousGem: 12,
  preciousGem: 15,
  pricelessGem: 20,
}

export const SIZE_MULTIPLIERS: Record<Part['size'], number> = {
  tiny: 1,
  small: 2,
  medium: 3,
  large: 4,
  huge: 5,
  huge10: 6,
  huge100: 7,
  huge1000: 8,
}

/** A constant effect is two uses a day and an environmental trigger. */
export const FREQUENCY_LEVELS: Record<Power['uses'], number> = {
  once: 0,
  twice: 1,
  thrice: 2,
  six: 3,
  twelve: 4,
  twentyFour: 5,
  fifty: 6,
  unlimited: 10,
  constant: 4,
}

export const MODIFICATIONS = [
  { key: 'concentration', label: 'Maintains concentration', levels: 5 },
  { key: 'restricted', label: 'Restricted use', levels: 3 },
  { key: 'environmental', label: 'Environmental trigger', levels: 3 },
  { key: 'fast', label: 'Fast trigger', levels: 5 },
  { key: 'linked', label: 'Linked trigger', levels: 3 },
] as const

/** What an expiry does to the points by which the Lab Total exceeds the level. */
export const EXPIRY_PACE: Record<Power['expiry'], number> = { never: 1, one: 10, seven: 5, seventy: 2 }

/** The magnitudes that bring a shorter Duration up to Sun, by its first letters. */
export const STEPS_TO_SUN: Record<string, number> = { mom: 2, con: 1, dia: 1 }

export const TALISMAN_BONUS = 5
/** To an investigator, being a talisman is a power of this level. */
export const TALISMAN_LEVEL = 20
export const BOND_BASE_LEVEL = 25
/** For each Art that a power shares with the binding. */
export const BOND_ART_BONUS = 5
export const LEAST_TOTAL_FOR_OTHERS = 30

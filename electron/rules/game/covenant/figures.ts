import type { Category, Fortune } from '#shared/covenant-finances'

/** The figures of the core book's chapter on covenants. */

const LEAN = {
  magus: 5,
  companion: 3,
  specialist: 2,
  other: 1,
  livingConditions: 0,
  magusLivingConditions: 1,
}
const RICH = {
  magus: 10,
  companion: 5,
  specialist: 3,
  other: 2,
  livingConditions: 1,
  magusLivingConditions: 2,
}

/** Points for each inhabitant, and the usual Living Conditions, by the covenant's season. */
export const KEEP = { Spring: LEAN, Summer: RICH, Autumn: RICH, Winter: LEAN }

export const FINANCES = {
  /** The most that a magus or a companion costs, in points. */
  thrift: { none: Infinity, frugal: 3, paupers: 2 },
  horsePoints: 1,
  countedFromAge: 5,
  pointsPerServant: 5,
  pointsPerTeamster: 10,
  haulageSavedByLaborer: 2,
  poundsPerPoint: { buildings: 0.1, consumables: 0.2, provisions: 0.5, wages: 0.2 },
  wages: { none: 0, miserly: 0.5, standard: 1, generous: 1.5, lavish: 2 },
  buildingUpkeep: { free: 0, minor: 2, major: 5 },
  /** For Upkeep −5 to +1. Above that it is ten times the cost of an Art. */
  labPoints: [1, 2, 3, 5, 7, 10, 15],
  labPointsPerPound: 10,
  labPointsBuiltPerPound: 2,
  leastUpkeep: -5,
  labUse: { light: 0.5, typical: 1, heavy: 1.5 },
  armsPointsPerPound: 320,
  laborersShare: 0.5,
  craftShare: {
    buildings: 0.5,
    consumables: 0.2,
    laboratories: 0.2,
    provisions: 0.2,
    wages: 0,
    weapons: 0.5,
    writing: 0.5,
  } satisfies Record<Category, number>,
  inflation: 0.01,
  /** From Covenants, Income Modification. */
  fortunes: {
    slump: 0.5,
    contraction: 0.8,
    stagnation: 0.95,
    steady: 1,
    growth: 1.05,
    expansion: 1.2,
    boom: 1.5,
  } satisfies Record<Fortune, number>,
}

export const INCOMES = {
  typical: 100,
  /** Each begins halfway from the rank below: 40, 100, 250 and 1,000 pounds. */
  ranks: [
    { from: -Infinity, name: 'Lesser' },
    { from: 70, name: 'Typical' },
    { from: 175, name: 'Greater' },
    { from: 625, name: 'Legendary' },
  ],
}

export const LOYALTY = {
  gift: -30,
  blatantGift: -105,
  perLivingCondition: 10,
  mostLivingConditions: 2,
  equipment: { inexpensive: -10, standard: 0, expensive: 10, any: 20 },
  wages: { none: -20, miserly: -10, standard: 0, generous: 10, lavish: 20 },
  pensions: 10,
  familiarity: 2,
  duties: {
    captain: ['Leadership'],
    steward: ['Profession: Steward'],
    chamberlain: ['Profession: Chamberlain'],
    autocrat: ['Profession: Steward', 'Profession: Chamberlain'],
  },
}

export const SITUATION_POINTS = { free: 0, minor: 1, major: 3 }

export const BUILD = {
  artSumma: { perLevel: 1, level: 20 },
  abilitySumma: { perLevel: 3, level: 8 },
  /** Of a tractatus, and of a summa of the highest level. */
  quality: 11,
  bestQuality: 22,
  exceptionalQuality: 25,
  labTextLevel: 1 / 5,
  tabletLevel: 2 / 5,
  itemLevel: 2 / 5,
  sourcePawn: 5,
  stockPawn: 1 / 5,
  /** From Covenants. */
  pound: 1 / 10,
  labSize: 20,
  spareLab: 50,
  labVirtue: { free: 0, minor: 10, major: 20 },
  power: [
    { from: -Infinity, name: 'Low' },
    { from: 300, name: 'Medium' },
    { from: 1250, name: 'High' },
    { from: 2500, name: 'Legendary' },
  ],
}

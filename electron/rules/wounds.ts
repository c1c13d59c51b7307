import type { Trait } from '#shared/character'
import { findTrait } from './catalogue/traits'

const WOUNDS = [
  ['Light', -1],
  ['Medium', -3],
  ['Heavy', -5],
  ['Incapacitating', null],
  ['Dead', null],
] as const

const FATIGUE = [
  ['Fresh', 0],
  ['Winded', 0],
  ['Weary', -1],
  ['Tired', -3],
  ['Dazed', -5],
  ['Unconscious', null],
] as const

const TOLERANCE = new Map([
  ['Enduring Constitution', 1],
  ['Low Tolerance', -1],
])

/** A step of hurt or weariness. Without a penalty, the character cannot act at all. */
export interface Level {
  name: string
  penalty: number | null
}

export interface WoundRange extends Level {
  from: number
  to: number | null
}

/** The Damage Table: every 5 + Size points of damage past Soak are one level of wound. */
export const woundRanges = (size: number): WoundRange[] => {
  const step = Math.max(1, 5 + size)
  return WOUNDS.map(([name, penalty], index) => ({
    name,
    penalty,
    from: index * step + 1,
    to: name === 'Dead' ? null : (index + 1) * step,
  }))
}

/** The Virtues and Flaws that ease or worsen each Fatigue penalty, and the sum of the wound penalties. */
export const tolerances = (traits: readonly Trait[]): { name: string; by: number }[] =>
  traits.flatMap(({ name }) => {
    const by = TOLERANCE.get(findTrait(name)?.entry.name ?? name)
    return by ? { name, by } : []
  })

export const fatigueLevels = (traits: readonly Trait[]): Level[] => {
  const eased = tolerances(traits).reduce((sum, { by }) => sum + by, 0)
  return FATIGUE.map(([name, penalty]) => ({ name, penalty: penalty && Math.min(0, penalty + eased) }))
}

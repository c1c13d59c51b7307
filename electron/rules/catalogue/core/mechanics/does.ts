import type { Condition } from '#rules/engine/modifier'
import { findAbility } from '../../abilities'
import type { Mechanics, TraitModifier } from '../../trait-entry'

/** By the names of the Virtues and Flaws in the catalogue. */
export type Workings = Record<string, Mechanics>

export const does = (...modifiers: TraitModifier[]): Mechanics => ({ modifiers })

export const isMartial = (subject: string): boolean => findAbility(subject)?.type === 'martial'

/** A change to everyday rolls. With tags, only to those whose Characteristic or Ability is one of them. */
export const onRolls = (add: number, tick: string | undefined, ...any: string[]): TraitModifier => ({
  total: 'abilityRoll',
  add,
  tick,
  when: any.length ? { any } : undefined,
})

/** The same for spells too. */
export const onAllRolls = (add: number, tick: string): TraitModifier[] => [
  onRolls(add, tick),
  { total: 'castingScore', add, tick },
]

export const botchDice = (add: number, when: Condition): TraitModifier => ({ total: 'botchDice', add, when })

const COURTESIES = ['Bargain', 'Carouse', 'Charm', 'Etiquette', 'Guile', 'Intrigue', 'Leadership']
export const SOCIAL_ROLLS = ['Presence', 'Communication', ...COURTESIES]

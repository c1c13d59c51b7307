import type { TraitEntry, TraitModifier } from '#rules/catalogue/trait-entry'
import type { TraitType } from '#shared/catalogue'
import type { Trait } from '#shared/character'

/** A Virtue, or with a price below 0 a Flaw. */
export const priced = (
  price: number,
  name: string,
  type: TraitType,
  line: string,
  ...modifiers: TraitModifier[]
): TraitEntry => ({
  name,
  kind: price < 0 ? 'flaw' : 'virtue',
  sizes: [price ? (Math.abs(price) > 2 ? 'major' : 'minor') : 'free'],
  points: Math.abs(price),
  type,
  line,
  ...(modifiers.length > 0 && { modifiers }),
})

export const traitOf = ({ name, kind, sizes: [size], points }: TraitEntry): Trait => ({
  name,
  kind,
  size,
  points,
})

/** For a rule that counts on the old editions' Abilities or their scale of xp. */
export const OLD_ONLY = { 5: 'It is written for the old editions’ Abilities and their scale of xp.' }

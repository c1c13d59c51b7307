import type { Modifier } from '#rules/engine/modifier'
import type { Mechanics } from '../../trait-entry'

/** By the names of the Virtues and Flaws in the catalogue. */
export type Workings = Record<string, Mechanics>

/** With no modifiers, it marks one that a rule looks for by name. */
export const does = (...modifiers: Modifier[]): Mechanics => ({ modifiers })

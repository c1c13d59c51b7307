import { CHILD_TRAITS } from '../apprentices/traits'
import { TRAITS } from '../core/traits'
import type { TraitEntry } from '../trait-entry'
import { mysteryCultsTraits } from '../houses-of-hermes-mystery-cults/traits'
import { mysteriesTraits } from '../mysteries/traits'
import type { Contents } from './contents'

export const traits: Contents<TraitEntry> = {
  core: () => ({ 'Chapter 4: Virtues and Flaws': TRAITS }),
  apprentices: () => ({ 'Chapter 2: Creating Young Characters': CHILD_TRAITS }),
  'houses-of-hermes-mystery-cults': mysteryCultsTraits,
  mysteries: mysteriesTraits,
}

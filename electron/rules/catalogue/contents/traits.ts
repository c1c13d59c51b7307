import { CHILD_TRAITS } from '../apprentices/traits'
import { TRAITS } from '../core/traits'
import type { TraitEntry } from '../trait-entry'
import type { Contents } from './contents'

export const traits: Contents<TraitEntry> = {
  core: () => ({ 'Chapter 4: Virtues and Flaws': TRAITS }),
  apprentices: () => ({ 'Chapter 2: Creating Young Characters': CHILD_TRAITS }),
}

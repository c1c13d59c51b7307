// Names and figures from The Lion and the Lily (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import type { TraitEntry } from '../trait-entry'

// prettier-ignore
export const lionAndTheLilyTraits = (): Chapters<TraitEntry> => ({
  'Chapter 8: Flanders and Picardy': reprinted(TRAITS, ['Faerie Blood']),
})

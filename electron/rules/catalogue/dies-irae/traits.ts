// Names and figures from Dies Irae (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import type { TraitEntry } from '../trait-entry'

// prettier-ignore
export const diesIraeTraits = (): Chapters<TraitEntry> => ({
  'Chapter 5: The Twilight of the Gods': reprinted(TRAITS, ['Folk Magic']),
})

// Names and figures from Mythic Locations (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import type { TraitEntry } from '../trait-entry'

// prettier-ignore
export const mythicLocationsTraits = (): Chapters<TraitEntry> => ({
  'Chapter 11: The Wolf’s Court': reprinted(TRAITS, ['Spiritual Pact']),
})

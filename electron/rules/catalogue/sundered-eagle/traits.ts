// Names and figures from The Sundered Eagle (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const sunderedEagleTraits = (): Chapters<TraitEntry> => ({
  'Chapter 10: The Faerie Landscape': traitEntries('virtue', [
    ['Elysian Ecstasy', 'minor', 'Supernatural', 'An hour’s frenzy lends her a Greek god’s temper and sympathies.'],
    ['Olympian Pact', 'major', 'Supernatural', 'In a frenzy she wields a Greek god’s powers, at a Warping Point each time.'],
  ]),
  'Chapter 4: Culture & Customs': reprinted(TRAITS, ['Archieunuch', 'Eunuch', 'Castratus']),
  'Chapter 9: The Magical Landscape': reprinted(TRAITS, ['Rebellious', 'Horrifying Appearance, snake legs', 'Folk Magic']),
})

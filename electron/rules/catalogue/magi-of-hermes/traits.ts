// Names and figures from Magi of Hermes (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const magiOfHermesTraits = (): Chapters<TraitEntry> => ({
  'Chapter 9: Marcus of Criamon': traitEntries('virtue', [
    ['Hermetic Metamorphosis', 'minor', 'Hermetic', 'Can invent Rituals that graft one beast’s parts on another.', { otherType: 'Supernatural' }],
  ]),
  'Chapter 3: Conscientia of Bonisagus': reprinted(TRAITS, ['Exciting Experimentation']),
  'Chapter 14: Tolides of Flambeau': reprinted(TRAITS, ['See in Darkness', 'Immunity to Cold', 'Susceptibility to Sunlight']),
})

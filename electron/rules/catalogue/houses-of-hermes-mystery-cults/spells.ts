// Names and figures from Houses of Hermes: Mystery Cults (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const housesOfHermesMysteryCultsSpells = (): Chapters<SpellItem> => ({
  'Chapter 1: House Bjornaer': spellItems([
    ['Revenge of the Bitten Toad', 'PeAn', 20, 'Personal', 'Diameter', 'Flavor', 15, 'A beast that bites you takes a Heavy Wound.'],
    ['Hibernation of the Slumbering Turb', 'ReMe', 35, 'Personal', 'Year', 'Texture', 4, 'Whoever touches you sleeps until it ends, needing no food.', { requisites: ['Creo'], ritual: true, forRequisites: 1, complexity: 1 }],
    ['Scent of the Predator', 'CrMe', 20, 'Personal', 'Sun', 'Scent', 4, 'Your smell daunts people, for +3 to cow them.'],
    ['Marking the Territory', 'ReCo', 15, 'Personal', 'Ring', 'Scent', 3, 'People turn back from ground that bears your scent.'],
    ['Clarion Call of the War Horse', 'MuMe', 15, 'Personal', 'Diameter', 'Sound', 3, 'All who hear your war cry gain +3 Brave.'],
    ['The Rooster’s Crow', 'PeVi', 'General', 'Personal', 'Momentary', 'Sound', null, 'Your shout strips level − 5 in Might from demons who hear.'],
    ['Brilliance of the Eagle’s Plumage', 'CrIg', 30, 'Personal', 'Concentration', 'Spectacle', 5, 'Those who look at you may go blind, unless Stamina makes 9.'],
    ['Closed Mouth of the Nightwalker', 'PeMe', 40, 'Personal', 'Sun', 'Spectacle', 10, 'Those who see you forget it at once.'],
    ['The Voice of the Bjornaer Magus', 'MuAn', 15, 'Personal', 'Sun', 'Individual', 5, 'You can talk while in a beast’s shape.'],
    ['Form of the (Temperament) Heartbeast', 'MuAn', 20, 'Personal', 'Sun', 'Individual', 5, 'Heightens one of the four temperaments in your beast’s shape.', { complexity: 1 }],
    ['Facilitate the Stifled (Form) Spell', 'MuVi', 'General', 'Touch', 'Momentary', 'Individual', null, 'A spell below twice its level needs no voice or gestures.'],
  ]),
  'Chapter 3: House Merinita': spellItems([
    ['Faerie Chains of the Familiar Slave', 'CrVi', 'General', 'Touch', 'Until', 'Individual', null, 'Makes a being your familiar until a condition; its level must reach Might + 15.', { ritual: true }],
    ['Ball of Abysmal Music', 'MuIm', 20, 'Voice', 'Momentary', 'Individual', 10, 'An Ignem spell being cast comes out as harmless colour and noise.', { requisites: ['Vim'] }],
  ]),
  'Chapter 4: House Verditius': spellItems([
    ['Embrace of Boethius', 'PeMe', 35, 'Touch', 'Momentary', 'Part', 15, 'Scars a magus’s Gift so that he needs casting tools, as Verditius do.', { requisites: ['Vim', 'Corpus'], ritual: true, forRequisites: 2 }],
    ['Tie the Threads That Bind', 'ReVi', 'General', 'Touch', 'Momentary', 'Group', null, 'Finishes an automaton; its level must reach the Might + 15.', { ritual: true }],
  ]),
})

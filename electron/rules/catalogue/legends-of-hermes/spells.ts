// Names and figures from Legends of Hermes (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const legendsOfHermesSpells = (): Chapters<SpellItem> => ({
  'Chapter 2: The Four Aspects of Conciatta': spellItems([
    ['To See What Binds this Magical Place', 'InVi', 30, 'Personal', 'Diameter', 'Vision', 5, 'You see the tethers that hold an aura in place.'],
    ['This Heart of Darkness', 'InVi', 20, 'Touch', 'Momentary', 'Room', 5, 'Tells whether deeds in this room brought on its Infernal aura.'],
    ['Dominance Over the Infernal', 'ReVi', 'General', 'Touch', 'Year', 'Boundary', null, 'Stills an Infernal aura as strong as its magnitude less 9.', { ritual: true }],
    ['Subsume the Apparent Dominion', 'ReVi', 50, 'Touch', 'Year', 'Room', 15, 'Stills a Dominion of up to 3 in one room, so that a weaker aura shows.', { ritual: true }],
  ]),
  'Chapter 4: The Magical Garden of Hérisson': spellItems([
    ['The Chokeweed Incantation', 'CrHe', 15, 'Voice', 'Sun', 'Individual', 1, 'Ivy climbs to someone’s neck and throttles them.', { complexity: 2 }],
    ['The Envenomed Thorns', 'CrHe', 25, 'Touch', 'Sun', 'Individual', 10, 'Poisons a wooden weapon, for +10 damage.'],
    ['Free the Crawling Vine', 'ReHe', 20, 'Personal', 'Sun', 'Individual', 5, 'You can move about while in the shape of ivy.', { size: 1 }],
  ]),
  'Chapter 5: The Sunken Laboratory of Hermanus': spellItems([
    ['Cloak of Fins and Scales', 'MuCo', 35, 'Touch', 'Sun', 'Individual', 20, 'Someone becomes a fish of their own size.', { requisites: ['Animal'] }],
    ['Form of the Aquatic Predator', 'MuCo', 35, 'Personal', 'Sun', 'Individual', 20, 'You become a great shark.', { requisites: ['Animal'], size: 1 }],
    ['Shape of the Siren', 'MuCo', 40, 'Personal', 'Sun', 'Part', 20, 'You have a fish’s tail and gills, and speak at −3.', { requisites: ['Animal'], complexity: 1 }],
    ['Breeze from Within', 'CrAu', 20, 'Touch', 'Sun', 'Individual', 1, 'Someone has air to breathe anywhere.', { complexity: 4 }],
    ['Eyes of the Fish', 'MuCo', 5, 'Touch', 'Sun', 'Individual', 2, 'Someone sees well under water, and poorly above it.'],
    ['Ward Against Water', 'ReAq', 20, 'Touch', 'Ring', 'Circle', 5, 'A ring that water cannot pass.'],
    ['Circular Ward Against Faerie Spirit', 'ReVi', 'General', 'Touch', 'Ring', 'Circle', null, 'A ring that stops Faerie beings with Might up to its level.'],
    ['Circular Ward Against Magical Spirits', 'ReVi', 'General', 'Touch', 'Ring', 'Circle', null, 'A ring that stops Magic beings with Might up to its level.'],
    ['Cargo of Angel’s Wings', 'ReTe', 45, 'Arcane Connection', 'Momentary', 'Individual', 35, 'Sends an object to a connected place.', { requisites: ['Herbam'], forRequisites: 1, worksOutAt: 60 }],
  ]),
})

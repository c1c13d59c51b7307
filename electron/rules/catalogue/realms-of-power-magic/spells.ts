// Names and figures from Realms of Power: Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const realmsOfPowerMagicSpells = (): Chapters<SpellItem> => ({
  'Chapter 2: Magic Auras': spellItems([
    ['Feeding the Font of the Covenant', 'CrVi', 'General', 'Touch', 'Momentary', 'Boundary', null, 'A Magic aura rolls at once to grow, adding the magnitude less 5.', { ritual: true }],
    ['Stratifying the Subtle Realities', 'CrVi', 'General', 'Touch', 'Momentary', 'Boundary', null, 'A Magic aura rolls at once to grow, and is likelier to form a regio.', { requisites: ['Muto'], ritual: true }],
    ['Stripping the Superfluous Realities', 'PeVi', 30, 'Touch', 'Momentary', 'Boundary', 4, 'A Magic regio rolls at once to fade, and is likelier to lose a layer.', { requisites: ['Muto'], ritual: true, forRequisites: 1 }],
  ]),
  'Chapter 3: The Magic Realm': spellItems([
    ['Locus of the Literatus', 'CrIm', 20, 'Touch', 'Momentary', 'Individual', 15, 'Draws where you stand in a book, as a vestige to travel back by.', { ritual: true }],
    ['Adoration of the Magical Isle', 'CrAq', 50, 'Touch', 'Momentary', 'Boundary', 10, '+1 for good to a boundary of Aquam, up to 5.', { ritual: true, complexity: 3 }],
    ['See the Paths through the Void', 'InAu', 20, 'Personal', 'Concentration', 'Vision', 3, 'You see vestiges and boundaries of Auram, and can step through.'],
    ['Comprehending the Mystic Doorway', 'InHe', 30, 'Touch', 'Momentary', 'Structure', 10, 'You look through a wooden vestige, and lead others through at +9.'],
    ['Torch of the Realm-bound Reveler', 'MuIg', 25, 'Touch', 'Sun', 'Individual', 10, 'A fire lets the Magic Realm’s magic work on it in this world.'],
    ['Visions of Olympus', 'MuMe', 35, 'Touch', 'Diameter', 'Group', 15, 'People in the Twilight Void can be perceived from outside.'],
    ['When Fortuna Blinks', 'PeCo', 10, 'Personal', 'Momentary', 'Individual', 10, 'In the Magic Realm, you wink out just long enough to miss a blow.'],
    ['Repose of the Eternal Moment', 'PeCo', 35, 'Touch', 'Year', 'Individual', 10, 'Someone is held out of time, in the Twilight Void.', { ritual: true }],
    ['The Night-Badgers’ Burrow', 'ReAn', 20, 'Touch', 'Momentary', 'Group', 5, 'Travellers in the Void cross from its Animal province to Terram’s.', { requisites: ['Terram'] }],
    ['Swift Wings of Timeless Days', 'ReVi', 20, 'Personal', 'Momentary', 'Individual', 20, 'You cross the Twilight Void three steps sooner.'],
  ]),
  'Chapter 7: Magic Spirits': spellItems([
    ['Perceive the Firewalker', 'InIg', 30, 'Personal', 'Concentration', 'Vision', 5, 'Beings of Ignem look red to you, if you penetrate.'],
  ]),
  'Chapter 8: Magic Things': spellItems([
    ['Rarefy the Crude Water', 'CrAq', 30, 'Touch', 'Momentary', 'Individual', 25, 'A pool becomes an elemental of water, of Might 15 at most.', { ritual: true }],
    ['Command the Living Fire', 'ReIg', 20, 'Voice', 'Concentration', 'Individual', 5, 'An elemental of fire of up to Size 0 obeys you.'],
  ]),
})

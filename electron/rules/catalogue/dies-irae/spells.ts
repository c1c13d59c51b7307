// Names and figures from Dies Irae (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const diesIraeSpells = (): Chapters<SpellItem> => ({
  'Chapter 2: The End of Time': spellItems([
    ['The Gift of Moonlight', 'CrIg', 25, 'Touch', 'Moon', 'Boundary', 1, 'A whole boundary has full moonlight for a month.', { ritual: true }],
    ['Endurance of the Witch Moon', 'CrVi', 35, 'Voice', 'Momentary', 'Individual', 20, 'Inflicts 4 Warping Points, which act as they do on folk witches.', { requisites: ['Muto'], complexity: 1 }],
    ['Know the Quality of the Man', 'InCo', 35, 'Touch', 'Year', 'Individual', 10, 'Follows someone’s place and humours through a year.', { ritual: true }],
    ['Know the Moon’s Influence', 'InMe', 15, 'Sight', 'Momentary', 'Individual', 4, 'Tells how far the moon now sways someone.'],
    ['Curse of the Werewolf', 'MuCo', 45, 'Touch', 'Year', 'Individual', 10, 'For a year, someone is a wolf at each full moon.', { requisites: ['Animal', 'Mentem'], ritual: true, forRequisites: 1, complexity: 1 }],
    ['Alteration of the Birth Horoscope', 'MuCo', 55, 'Touch', 'Year', 'Individual', 30, 'Someone’s stars answer to a false birth date.', { requisites: ['Vim'], ritual: true }],
    ['The Becalmed Harbor', 'PeAq', 55, 'Touch', 'Moon', 'Part', 15, 'A bay has no tides for a month.', { ritual: true, size: 3 }],
    ['Heighten the Mind', 'PeMe', 35, 'Voice', 'Moon', 'Individual', 10, 'Takes four points of Personality Traits, which come back slowly.'],
    ['The Strengthening Tide', 'ReAq', 40, 'Touch', 'Moon', 'Part', 4, 'A bay’s tides run wilder, for −1 to swim or sail.', { size: 3 }],
    ['The Mania of Others', 'ReMe', 30, 'Touch', 'Moon', 'Individual', 10, 'One person’s madness passes to another for a month.', { complexity: 1, worksOutAt: 35 }],
  ]),
  'Chapter 3: Fimbulwinter: The Cold Doom': spellItems([
    ['The Hidden Warren', 'PeTe', 45, 'Touch', 'Momentary', 'Part', 3, 'Digs well over a mile of tunnels and rooms.', { requisites: ['Rego'], size: 4, forRequisites: 1, complexity: 3 }],
    ['The Shroud Cut of Winter’s Cloth', 'CrIm', 45, 'Touch', 'Year', 'Boundary', 3, 'A boundary looks like empty country, and turns walkers aside.', { requisites: ['Mentem'], ritual: true, forRequisites: 1 }],
    ['A House Already Abandoned', 'MuIm', 35, 'Touch', 'Moon', 'Structure', 3, 'A lived-in building seems a ruin.', { complexity: 1 }],
  ]),
  'Chapter 4: The Great Pestilence': spellItems([
    ['Ward against Natural Imbalances of Nutrition', 'ReHe', 55, 'Touch', 'Year', 'Boundary', 5, 'Ordinary blights spare a large field for a year.', { ritual: true, size: 1 }],
    ['Ward against Unnatural Imbalances of Nutrition', 'ReHe', 'General', 'Touch', 'Ring', 'Circle', null, 'A ring that keeps one realm’s blights from a garden.'],
    ['Shade the Scorched Earth', 'CrHe', 20, 'Touch', 'Momentary', 'Boundary', 1, 'Cures a crop that the sun has burnt.', { ritual: true, size: 1 }],
    ['Herbam Blight', 'PeHe', 30, 'Touch', 'Momentary', 'Boundary', 5, 'A miasma’s effect: every plant in it rots.'],
    ['Corpus Blight', 'PeCo', 40, 'Touch', 'Momentary', 'Boundary', 20, 'A miasma’s effect: everyone in it takes the plague.', { worksOutAt: 45 }],
    ['The Soothing Balm of Telesphorus', 'CrCo', 20, 'Touch', 'Sun', 'Individual', 10, 'Someone who is ill recovers at +15.', { worksOutAt: 25 }],
    ['Mentem Blight', 'PeMe', 30, 'Touch', 'Momentary', 'Boundary', 10, 'A miasma’s effect: everyone in it has a beast’s wits.', { worksOutAt: 35 }],
    ['Vim Blight', 'PeVi', 40, 'Touch', 'Momentary', 'Boundary', 15, 'A miasma’s effect: spells and enchantments of up to level 30 end.'],
    ['Aquam Blight', 'PeAq', 35, 'Touch', 'Momentary', 'Boundary', 10, 'A miasma’s effect: all water in it is gone.'],
    ['Embracing the Downy Arms of the Nephelae', 'ReAu', 25, 'Sight', 'Concentration', 'Individual', 3, 'You steer a rain cloud, even to the ground.', { size: 2 }],
    ['Wringing Free the Tears of Zeus', 'ReAq', 35, 'Touch', 'Concentration', 'Group', 4, 'Pours a cloud’s rain into your barrels.', { size: 3 }],
    ['Auram Blight', 'PeAu', 20, 'Touch', 'Momentary', 'Boundary', 3, 'A miasma’s effect: the air is stifling, for −3 to exertion.'],
    ['Animal Blight', 'PeAn', 45, 'Touch', 'Momentary', 'Boundary', 20, 'A miasma’s effect: beasts take an Incapacitating Wound.'],
    ['Imaginem Blight', 'PeIm', 25, 'Touch', 'Momentary', 'Boundary', 4, 'A miasma’s effect: nothing in it can be seen.'],
    ['Terram Blight', 'PeTe', 20, 'Touch', 'Momentary', 'Boundary', 3, 'A miasma’s effect: the ground is eaten three paces deep.'],
    ['Ignem Blight', 'PeIg', 30, 'Touch', 'Momentary', 'Boundary', 5, 'A miasma’s effect: frost does +5 damage.'],
    ['Viewing the Herbam Miasma', 'InVi', 20, 'Personal', 'Concentration', 'Vision', 3, 'You can see the miasmas that kill plants.', { requisites: ['Herbam'] }],
    ['Moving the Herbam Miasma', 'ReAu', 25, 'Voice', 'Concentration', 'Individual', 4, 'You steer a miasma that kills plants.', { requisites: ['Herbam'], size: 2 }],
    ['Destroy the Herbam Miasma', 'PeAu', 35, 'Voice', 'Momentary', 'Individual', 15, 'Ends one miasma that kills plants.', { requisites: ['Herbam', 'Vim'], size: 2 }],
    ['Suture Gaia’s Wound', 'CrVi', 45, 'Touch', 'Momentary', 'Boundary', 20, 'Heals what the Great Pestilence did to one place’s magic.', { requisites: ['Herbam'], ritual: true }],
    ['The Balm of St Francis', 'CrAn', 35, 'Touch', 'Momentary', 'Individual', 25, 'Cures a beast of up to Size +2 of any illness.', { ritual: true, size: 1 }],
    ['Seeking the Thread of Power', 'InVi', 20, 'Touch', 'Concentration', 'Individual', 10, 'You sense the Arcane Connection between two things.'],
    ['Snipping the Thread of Power', 'PeVi', 35, 'Touch', 'Momentary', 'Individual', 30, 'Cuts an Arcane Connection.'],
    ['Magna Claustra', 'ReVi', 95, 'Touch', 'Year', 'Boundary', 50, 'Shuts the Great Pestilence out of a place, with Penetration over 60.', { ritual: true }],
  ]),
})

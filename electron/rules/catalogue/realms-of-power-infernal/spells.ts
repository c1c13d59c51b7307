// Names and figures from Realms of Power: The Infernal (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const realmsOfPowerInfernalSpells = (): Chapters<SpellItem> => ({
  'Chapter 12: Black Magic': spellItems([
    ['Fanning the Infernal Flames', 'CrVi', 'General', 'Voice', 'Sun', 'Individual', null, 'A demon regains level − 10 Might Points.'],
    ['Plucking the Hair from the Billy Goat’s Chin', 'CrVi', 20, 'Voice', 'Sun', 'Individual', 4, 'Gives a passing Arcane Connection to a demon in earshot.'],
    ['Sulfurous Whispers', 'InVi', 30, 'Arcane Connection', 'Concentration', 'Individual', 5, 'You and a connected demon see and hear each other.'],
    ['The Wicked Jar', 'MuVi', 'General', 'Voice', 'Sun', 'Individual', null, 'Shuts a demon of Might up to level − 10 in a pot.'],
    ['Bind the Devil’s Hands', 'PeVi', 'General', 'Touch', 'Sun', 'Room', null, 'Infernal powers in a room are used at minus (level − 15).'],
    ['Early Punishment for the Sinful Witch', 'PeVi', 'General', 'Voice', 'Momentary', 'Individual', null, 'Burns away Infernal magic of up to half its level, scorching the bearer.', { requisites: ['Muto', 'Ignem'] }],
    ['Exorcise the Filthy Spirit', 'PeVi', 'General', 'Voice', 'Momentary', 'Individual', null, 'Drains the hold that a demon has on someone possessed.'],
    ['Lash of the Chastened Servant', 'PeVi', 5, 'Voice', 'Sun', 'Individual', null, 'Hurts a demon for 5 Might, to make it obey.'],
    ['Adjuration of the Hell-Sworn Spirit', 'ReVi', 35, 'Arcane Connection', 'Momentary', 'Individual', 15, 'Fetches a demon of Might up to its level, by its True Name.'],
    ['Cleanse the Verminous Vis', 'ReVi', 15, 'Touch', 'Momentary', 'Individual', 10, 'Moves Infernal vis into a new vessel, where it is safe to use.'],
    ['Command the Vile Spirit', 'ReVi', 20, 'Voice', 'Concentration', 'Individual', 5, 'A demon can be browbeaten into service.'],
  ]),
})

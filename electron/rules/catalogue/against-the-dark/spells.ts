// Names and figures from Against the Dark (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const againstTheDarkSpells = (): Chapters<SpellItem> => ({
  'Chapter 2: Hermetic Culture': spellItems([
    ['Abrading Stones', 'ReTe', 25, 'Voice', 'Diameter', 'Part', 4, 'Loose stones scour someone, for +5 damage a round.', { size: 1 }],
    ['Diverting the River', 'ReTe', 50, 'Voice', 'Diameter', 'Part', 3, 'Splits the ground in a deep trench over five miles long.', { ritual: true, size: 7 }],
    ['The Field of Millstones', 'ReTe', 40, 'Voice', 'Diameter', 'Part', 4, 'Loose stones scour everything for a hundred paces around.', { size: 4 }],
    ['Necessary Monolith', 'CrTe', 35, 'Voice', 'Sun', 'Individual', 3, 'A block of stone great enough to dam a river.', { size: 4 }],
    ['Sudden Well', 'PeTe', 25, 'Voice', 'Momentary', 'Part', 3, 'Digs an unlined pit a hundred feet down.', { size: 3 }],
  ]),
  'Chapter 7: Networks of Hidden Fortresses': spellItems([
    ['Arms of the Salamander', 'CrCo', 30, 'Touch', 'Momentary', 'Individual', 25, 'Gives back a lost limb.', { ritual: true }],
    ['The Rite of Healing', 'CrCo', 50, 'Touch', 'Momentary', 'Group', 35, 'Closes every wound of all whom it is cast on.', { ritual: true }],
    ['Universal Poultice', 'CrCo', 50, 'Touch', 'Momentary', 'Group', 35, 'Cures every illness of all whom it is cast on.', { ritual: true }],
  ]),
})

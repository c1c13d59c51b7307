// Names and figures from Lords of Men (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const lordsOfMenSpells = (): Chapters<SpellItem> => ({
  'Chapter 8: Massed Combat': spellItems([
    ['Conjuration of Bread', 'CrHe', 35, 'Touch', 'Momentary', 'Group', 3, 'A season’s bread, for +7 to a besieged castle’s supply.', { ritual: true, size: 5 }],
    ['Raise the Veronese Flag', 'CrIm', 30, 'Voice', 'Sun', 'Group', 2, 'Ten phantom guards stand on the battlements.', { complexity: 2 }],
    ['Raise the Siege', 'ReMe', 30, 'Arcane Connection', 'Sun', 'Individual', 5, 'A connected commander comes to doubt his siege.', { worksOutAt: 35 }],
    ['Seal the Breach', 'CrTe', 20, 'Touch', 'Momentary', 'Individual', 3, 'Fills one gap in a castle wall with new stone.', { ritual: true, size: 2, complexity: 1 }],
  ]),
})

// Names and figures from Realms of Power: The Divine (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const realmsOfPowerDivineSpells = (): Chapters<SpellItem> => ({
  'Chapter 4: Mythic Christianity': spellItems([
    ['The Neriusian Portal', 'CrVi', 65, 'Touch', 'Sun', 'Circle', 50, 'Lifts a circle of ground into a small holy regio for a day or night.', { ritual: true }],
  ]),
  'Chapter 5: Mythic Islam': spellItems([
    ['(Immortal)’s Blessing', 'CrVi', 'General', 'Personal', 'Momentary', 'Individual', null, 'Your next spell of that Immortal’s Form is cast at + (level − 15).', { ritual: true }],
    ['Saoshyant’s Elixir', 'CrCo', 50, 'Personal', 'Momentary', 'Individual', null, 'A holy draught of long life, which replaces any Longevity Ritual.', { ritual: true }],
  ]),
})

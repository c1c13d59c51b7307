// Names and figures from City & Guild (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const cityAndGuildSpells = (): Chapters<SpellItem> => ({
  'Chapter 4: Crafts': spellItems([
    ['The Key of Theodorus', 'ReTe', 5, 'Touch', 'Momentary', 'Part', 1, 'Any one lock comes undone.', { complexity: 2 }],
  ]),
})

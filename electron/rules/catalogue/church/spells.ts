// Names and figures from The Church (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const churchSpells = (): Chapters<SpellItem> => ({
  'Chapter 3: The Diocese': spellItems([
    ['The Great Discord', 'CrVi', 55, 'Touch', 'Moon', 'Boundary', 3, 'A whole parish distrusts itself for a month, as if all were Gifted.', { ritual: true, size: 4 }],
  ]),
})

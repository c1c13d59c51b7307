// Names and figures from Realms of Power: The Infernal (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { SHAPES } from '../core/shapes'
import { reprinted } from '../rows'

// prettier-ignore
export const infernalShapes = (): Chapters<ShapeItem> => ({
  'Chapter 9: Infernal Characters': reprinted(SHAPES, [
    'Amulet Bearing the Sigils of Angels', 'Brass', 'Candle Made of Goat Fat', 'Candle, black', 'Chalk, blue',
    'Cinquefoil', 'Cross', 'Frankincense', 'Lead', 'Phylactery', 'Sapphire', 'Silver', 'Sulphur', 'Tablet',
  ]),
})

// Names and figures from The Mysteries (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { SHAPES } from '../core/shapes'
import { reprinted, shapeItems } from '../rows'

// prettier-ignore
export const mysteriesShapes = (): Chapters<ShapeItem> => ({
  'Chapter 11: Arithmetic Magic': shapeItems([
    ['Book', [[2, 'Intellego'], [3, 'divination'], [4, 'numerology']]],
  ]),
  'Chapter 4: Curious Common Magics': reprinted(SHAPES, [
    'Aloe', 'Amethyst', 'Astrolabe', 'Carving of Behemoth', 'Cinnamon', 'Cinquefoil', 'Copper', 'Emerald',
    'Frankincense', 'Garnet', 'Gold', 'Ink of Hermes', 'Iron', 'Lead', 'Lion’s Blood', 'Magnet', 'Mercury',
    'Myrrh', 'Opal', 'Pepper', 'Peridot', 'Red Gold', 'Rock Crystal', 'Ruby', 'Saffron', 'Sapphire', 'Silver',
    'Sulphur', 'Tin',
  ]),
  'Chapter 6: Hermetic Astrology': reprinted(SHAPES, ['Armillary Sphere']),
})

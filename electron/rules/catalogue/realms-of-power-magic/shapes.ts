// Names and figures from Realms of Power: Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { shapeItems } from '../rows'

// prettier-ignore
export const magicShapes = (): Chapters<ShapeItem> => ({
  'Chapter 8: Magic Things': shapeItems([
    ['Centaury of Virtue', [[3, 'flight']]],
    ['Cinquefoil of Virtue', [[3, 'leadership'], [1, 'Rego Mentem']]],
    ['Fennel of Virtue', [[5, 'repelling ghosts'], [5, 'repelling evil spirits'], [2, 'dreams']]],
    ['Mistletoe of Virtue', [[7, 'divination']]],
    ['Pennyroyal of Virtue', [[3, 'healing']]],
    ['Periwinkle of Virtue', [[3, 'love'], [1, 'loyalty or affection']]],
    ['Clach Crubain', [[2, 'arthritis']]],
    ['Bufonites', [[3, 'detecting poison']]],
    ['Ovum Anguinum', [[2, 'countering infection and poison'], [2, 'legal arguments'], [2, 'resisting injury']]],
    ['Thunderbolt', [[3, 'lightning'], [2, 'Auram'], [4, 'protection from demons']]],
    ['Cornu Ammonis', [[3, 'visions and dreams']]],
    ['Glossopetrae', [[5, 'resisting snake venom']]],
    ['Fairy Loaves', [[4, 'keeping milk fresh']]],
  ]),
})

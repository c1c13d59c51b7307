// Names and figures from Realms of Power: The Divine (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { shapeItems } from '../rows'

// prettier-ignore
export const divineShapes = (): Chapters<ShapeItem> => ({
  'Chapter 6: Mythic Judaism': shapeItems([
    ['Agate Amulet', [[2, 'sure footing, mounted or not']]],
    ['Amethyst Amulet', [[3, 'evil spirits']]],
    ['Asparagus', [[2, 'heart or eyes']]],
    ['Beryl Amulet', [[1, 'aiding digestion']]],
    ['Bitter Vetch', [[2, 'bowels']]],
    ['Black Cumin', [[2, 'easing chest pain']]],
    ['Carbuncle', [[3, 'longevity and aging']]],
    ['Cucumber', [[2, 'purging']]],
    ['Dates', [[2, 'piles and constipation']]],
    ['Emerald Amulet', [[3, 'granting courage']]],
    ['Lentils', [[2, 'preventing croup']]],
    ['Garlic', [[2, 'improving vitality'], [3, 'killing worms']]],
    ['Gold Amulet', [[1, 'divination'], [2, 'medicine'], [3, 'justice']]],
    ['Jasper Amulet', [[3, 'temperance']]],
    ['Milt', [[2, 'healthy teeth']]],
    ['Onyx Amulet', [[1, 'charm']]],
    ['Radish', [[2, 'aiding digestion']]],
    ['Ruby Amulet', [[1, 'fertility']]],
    ['Sapphire Amulet', [[1, 'medicine'], [2, 'eyes']]],
    ['Silver Amulet', [[1, 'purity'], [3, 'protection against spirits']]],
    ['Topaz Amulet', [[2, 'easing fever'], [1, 'love potions']]],
    ['Star of David', [[5, 'protection']]],
    ['Black Amulet', [[1, 'loss'], [2, 'mourning']]],
    ['Blue Amulet', [[1, 'good fortune'], [2, 'protection from evil']]],
    ['Green Amulet', [[1, 'beauty']]],
    ['Purple Amulet', [[1, 'love or kindness']]],
    ['Red Amulet', [[1, 'the Infernal'], [2, 'fear']]],
    ['White Amulet', [[1, 'compassion'], [2, 'purity'], [3, 'holiness']]],
  ]),
})

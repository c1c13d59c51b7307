// Names and figures from Hermetic Projects (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { SHAPES } from '../core/shapes'
import { reprinted, shapeItems } from '../rows'

// prettier-ignore
export const hermeticProjectsShapes = (): Chapters<ShapeItem> => ({
  'Chapter 2: The Burning City': [
    ...shapeItems([
      ['Volcano', [[5, 'volcanoes']]],
    ]),
    ...reprinted(SHAPES, [
      'Ash, burned', 'Artifacts from Pompeii and Herculaneum', 'Marble', 'Mask', 'Mirror', 'Vent',
    ]),
  ],
  'Chapter 7: The Menagerie of Magical Beasts': [
    ...shapeItems([
      ['Manticore Teeth', [[5, 'swiftness'], [4, 'ferocity']]],
    ]),
    ...reprinted(SHAPES, [
      'Basilisk Eye', 'Catoblepas Oesophagus', 'Chimera Tongue', 'Dragon Eye', 'Dragon Heart', 'Dragon Teeth',
      'Griffin Feather', 'Hydra Teeth', 'Leucrota Tongue', 'Myrmecoleon Exoskeleton', 'Panther of Virtue’s Hide',
      'Pelican of Virtue’s Beak', 'Phoenix Ashes', 'Remora of Virtue’s Fins', 'Salamander of Virtue’s Skin',
      'Siberian Six-Legged Antelope Hoof', 'Unicorn Horn', 'Hippogriff Liver',
    ]),
  ],
})

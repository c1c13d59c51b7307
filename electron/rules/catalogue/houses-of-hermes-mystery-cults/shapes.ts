// Names and figures from Houses of Hermes: Mystery Cults (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { SHAPES } from '../core/shapes'
import { reprinted, shapeItems } from '../rows'

// prettier-ignore
export const mysteryCultsShapes = (): Chapters<ShapeItem> => ({
  'Appendix: Expanded Shape & Material Bonuses': [
    ...shapeItems([
      ['Platinum', [[4, 'air']]],
    ]),
    ...reprinted(SHAPES, [
      'Auger', 'Adze', 'Basket', 'Billhook', 'Cask', 'Cleaver', 'Cloth Shears', 'Crowbar', 'Dividers', 'Flail',
      'Hatchet', 'Handsaw', 'Mallet', 'Manacles', 'Mason Chisel', 'Pitchfork', 'Scales', 'Sharp Blade',
      'Shearing Shears', 'Sickle', 'Scythe', 'Small Hammer', 'Snip', 'Trowel', 'Tongs', 'Spade', 'Almond Wood',
      'Blackthorn Wood', 'Cedar Wood', 'Chestnut Wood', 'Cherry Wood', 'Cypress Wood', 'Dogwood', 'Fig Wood',
      'Hornbeam Wood', 'Lemon Wood', 'Lilac Wood', 'Orange Tree Wood', 'Palm Wood', 'Plum Wood',
      'White Poplar Wood', 'Walnut Wood', 'Wood, dead', 'Wood from a Tree Struck by Lightning',
      'Wood from a Twisted Tree in a Field', 'Alabaster', 'Amethyst', 'Basalt', 'Brass', 'Bronze', 'Cinnabar',
      'Copper', 'Electrum', 'Garnet', 'Clear Glass', 'Granite', 'Ivory', 'Marble', 'Mercury', 'Sulphur',
      'Turquoise',
    ]),
  ],
})

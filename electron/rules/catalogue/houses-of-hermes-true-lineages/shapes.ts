// Names and figures from Houses of Hermes: True Lineages (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { SHAPES } from '../core/shapes'
import { reprinted } from '../rows'

// prettier-ignore
export const trueLineagesShapes = (): Chapters<ShapeItem> => ({
  'Chapter 4: House Tremere': reprinted(SHAPES, ['Amber', 'Human Skull', 'Lead', 'Mirror', 'Opal', 'Rhodochrosite']),
})

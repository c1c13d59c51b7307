// Names and figures from Ancient Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { SHAPES } from '../core/shapes'
import { reprinted } from '../rows'

// prettier-ignore
export const ancientMagicShapes = (): Chapters<ShapeItem> => ({
  'Chapter 8: Hyperborean Magic': reprinted(SHAPES, ['Cappadocian Salt', 'Doum Palm Leaf', 'Pure Honey', 'Sun Scarab']),
})

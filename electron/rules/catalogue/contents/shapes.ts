import type { ShapeItem } from '#shared/catalogue'
import { SHAPES } from '../core/shapes'
import type { Contents } from './contents'

export const shapes: Contents<ShapeItem> = {
  core: () => ({ 'Chapter 8: Laboratory': SHAPES }),
}

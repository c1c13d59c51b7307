// Names and figures from Against the Dark (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { shapeItems } from '../rows'

// prettier-ignore
export const againstTheDarkShapes = (): Chapters<ShapeItem> => ({
  'Chapter 9: Hedge Traditions': shapeItems([
    ['Black Hawthorn Wood', [[7, 'protection from vampires'], [4, 'protection from evil'], [4, 'preventing disease']]],
  ]),
})

// Names and figures from Art & Academe (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ShapeItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { shapeItems } from '../rows'

// prettier-ignore
export const artAndAcademeShapes = (): Chapters<ShapeItem> => ({
  'Chapter 5: Experimental Philosophy': shapeItems([
    ['Mercury, in alchemy', [[2, 'altering complex matter']]],
    ['White Arsenic', [[1, 'enhancing a quality']]],
    ['Sal Ammoniac', [[1, 'diminishing a quality']]],
    ['Sulphur, in alchemy', [[2, 'purifying matter']]],
    ['Green Vitriol', [[1, 'altering simple matter']]],
  ]),
})

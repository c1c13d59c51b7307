import type { ShapeItem } from '#shared/catalogue'
import { againstTheDarkShapes } from '../against-the-dark/shapes'
import { ancientMagicShapes } from '../ancient-magic/shapes'
import { artAndAcademeShapes } from '../art-and-academe/shapes'
import { SHAPES } from '../core/shapes'
import { hermeticProjectsShapes } from '../hermetic-projects/shapes'
import { mysteryCultsShapes } from '../houses-of-hermes-mystery-cults/shapes'
import { trueLineagesShapes } from '../houses-of-hermes-true-lineages/shapes'
import { mysteriesShapes } from '../mysteries/shapes'
import { divineShapes } from '../realms-of-power-divine/shapes'
import { infernalShapes } from '../realms-of-power-infernal/shapes'
import { magicShapes } from '../realms-of-power-magic/shapes'
import type { Contents } from './contents'

export const shapes: Contents<ShapeItem> = {
  core: () => ({ 'Chapter 8: Laboratory': SHAPES }),
  'hermetic-projects': hermeticProjectsShapes,
  'houses-of-hermes-true-lineages': trueLineagesShapes,
  'realms-of-power-magic': magicShapes,
  'realms-of-power-divine': divineShapes,
  'realms-of-power-infernal': infernalShapes,
  'ancient-magic': ancientMagicShapes,
  'art-and-academe': artAndAcademeShapes,
  'against-the-dark': againstTheDarkShapes,
  mysteries: mysteriesShapes,
  'houses-of-hermes-mystery-cults': mysteryCultsShapes,
}

import type { Pack } from '../house-rule'
import { botchSeverity } from './botch-severity'
import { confidence } from './confidence'
import { mergedAbilities } from './merged-abilities'
import { passions } from './passions'

export const malinbois: Pack = {
  id: 'malinbois',
  title: 'Malinbois',
  credit: 'From the troupe of the Malinbois saga (15 August 1996). Botch severity and Passions are by Mark.',
  edition: 3,
  rules: [confidence, botchSeverity, passions, mergedAbilities],
}

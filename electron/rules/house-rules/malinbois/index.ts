import { sheetActionsOf } from '#rules/house-rules/sheet-actions'
import type { Pack } from '../house-rule'
import { botchSeverity } from './botch-severity'
import { confidence, CONFIDENCE, confidenceEdits } from './confidence'
import { mergedAbilities } from './merged-abilities'
import { passions, passionEdits, PASSIONS } from './passions'

export const malinbois: Pack = {
  id: 'malinbois',
  title: 'Malinbois',
  credit: 'From the troupe of the Malinbois saga (15 August 1996). Botch severity and Passions are by Mark.',
  edition: 3,
  rules: [confidence, botchSeverity, passions, mergedAbilities],
  sheetActions: sheetActionsOf({ [CONFIDENCE]: confidenceEdits, [PASSIONS]: passionEdits }),
}

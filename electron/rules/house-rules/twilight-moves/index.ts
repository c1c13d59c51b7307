import { sheetActionsOf } from '#rules/house-rules/sheet-actions'
import { COMPREHEND, playbookEdits } from './playbook'
import type { Pack } from '../house-rule'
import { comprehend } from './comprehend'
import { enterTwilight } from './enter-twilight'
import { warpScore, WARP_SCORE, warpEdits } from './warp-score'
import { warpingEvent } from './warping-event'

export const twilightMoves: Pack = {
  id: 'twilight-moves',
  title: 'Twilight Moves',
  credit:
    'From a post on a 2d6 hack of Ars Magica, whose author is not named in it, with a comment by Adrian Brooks.',
  edition: 5,
  rules: [warpScore, warpingEvent, enterTwilight, comprehend],
  sheetActions: sheetActionsOf({ [WARP_SCORE]: warpEdits, [COMPREHEND]: playbookEdits }),
}

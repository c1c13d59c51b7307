import { menuOf } from '#rules/house-rules/spear-peak/menu'
import { characterIn } from '#rules/state'
import type { spearPeak } from '#shared/contract/spear-peak'
import { viewAt } from '../run'
import type { Handlers } from './handler'

export const spearPeakHandlers: Handlers<typeof spearPeak> = {
  'spearPeak.menu': (saga, { who, at }) => {
    const moment = viewAt(saga, at)
    const menu = menuOf(moment, characterIn(moment.state, who))
    return menu.rolls.length || menu.edits.length ? menu : null
  },
}

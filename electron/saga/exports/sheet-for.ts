import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { wholeSheetOf } from '#rules/game/sheets/totals'
import type { Sheet } from '#shared/views/sheet'
import type { Saga } from '../saga'

/** As much of a view as a sheet needs. */
interface Reader {
  saga: Saga
  player?: string
  hidesWarping: boolean
}

/** A player's copy leaves out the blocks that their features keep for the GM. */
export const sheetFor = ({ saga, player, hidesWarping }: Reader, world: World, who: Character): Sheet => {
  const sheet = wholeSheetOf(world, who, saga.profile(who.id))
  if (player === undefined) return sheet
  const open = { ...sheet, blocks: sheet.blocks.filter(({ secret }) => !secret) }
  return hidesWarping ? { ...open, notation: { ...sheet.notation, warping: '' } } : open
}

import { z } from 'zod'
import { Id } from '../fields'
import type { BlockEdit } from './malinbois'
import { at } from './people'
import { query } from './spec'

/** What the pack's rules in force let the GM do from a sheet. */
export interface SheetMenu {
  rolls: { id: string; title: string }[]
  edits: BlockEdit[]
}

export const spearPeak = {
  /** Null if there is nothing. */
  'spearPeak.menu': query<SheetMenu | null>()(z.object({ who: Id, at })),
}

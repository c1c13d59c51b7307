import { z } from 'zod'
import type { Event } from '../events'
import type { FlavouredLot, Aspect } from '../topics/nova-semitae'
import { Id } from '../fields'
import { at } from './people'
import { query } from './spec'

/** What a house rule lets the GM do from a sheet: fill in an event, or go to a page. */
export type SheetAction = { label: string } & (
  { event: { kind: Event['kind'] } & Record<string, unknown> } | { to: string }
)

export interface AspectedAura {
  place: string
  name: string
  aura: string
  aspects: Aspect[]
  words: string
}

export type FlavouredRow = FlavouredLot & { id: string; words: string }

/** Each of these answers null while no rule that it serves is in force. */
export const packs = {
  /** The Confidence and Passion points that are out. `roused` says that the scene's ending matters. */
  'packs.pointsOut': query<{ lines: string[]; roused: boolean } | null>()(z.object({ at })),
  'packs.errands': query<SheetAction[] | null>()(z.object({ who: Id, at })),
  'packs.auras': query<AspectedAura[] | null>()(z.object({ at })),
  /** The saga's flavours, and whether the casting of these values has each. */
  'packs.flavours': query<{ name: string; has: boolean }[] | null>()(
    z.object({ values: z.record(z.string(), z.unknown()).default({}), at }),
  ),
  'packs.flavouredVis': query<FlavouredRow[] | null>()(z.object({ at })),
}

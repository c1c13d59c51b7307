import { z } from 'zod'
import { Id } from '../fields'
import { Season } from '../season'
import type { TopicSchemas } from './topic'

/** What stands as owed if the saga moves on without it, by the kind of its entry. */
export const DUES = {
  harvest: 'harvest',
  aging: 'aging roll',
  warping: 'warping',
  visUpkeep: 'standing cost',
  visWages: 'wages',
  revenue: 'income',
  accounts: 'spending',
} as const
export type DueKind = keyof typeof DUES
export const isDueKind = (kind: string): kind is DueKind => Object.hasOwn(DUES, kind)

/** The GM lets something go that was owed. It names its subject as that entry would have. */
export const Waiver = z
  .object({
    kind: z.literal('waiver'),
    of: z.enum(Object.keys(DUES) as DueKind[]),
    who: Id.optional(),
    source: Id.optional(),
    cost: Id.optional(),
    roll: z.int().min(1).optional(),
  })
  .meta({ title: 'Something owed is waived', closing: true })
export type Waiver = z.infer<typeof Waiver>

export const seasons = {
  events: [Waiver],
  /** Where a saga of format 1 stood when it was upgraded. */
  undated: { upgraded: z.object({ season: Season, nextId: z.int() }) },
} satisfies TopicSchemas

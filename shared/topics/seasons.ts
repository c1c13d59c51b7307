import { z } from 'zod'
import { Dice } from '../dice'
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
  undated: {
    /** Where a saga of format 1 stood when it was upgraded (`at`), and from when its old `wounds` heal. */
    upgraded: z.object({ season: Season, nextId: z.int() }),
    /** By its id: an entry that a mending took from the dead, to be given back if they live after all. */
    forgone: z.object({
      season: Season,
      phase: z.literal([0, 1, 2]),
      input: z.unknown(),
      people: z.array(Id),
      dice: Dice,
      /** The purposes of the dice that the app rolled. */
      byChance: z.array(z.string()),
      /** The story that it is a part of. */
      story: z.int().optional(),
      /** Those of its people who had another activity beside it even then. */
      doubled: z.array(Id),
      /** The dead. */
      who: z.array(Id),
      /** It could not go on without them. */
      ended: z.boolean(),
    }),
  },
} satisfies TopicSchemas

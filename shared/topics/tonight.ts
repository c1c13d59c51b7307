import { z } from 'zod'
import { Id } from '../fields'
import { Season } from '../season'
import { Occasion } from './fights'
import type { TopicSchemas } from './topic'

export const Note = z.string().trim().min(1, 'cannot be empty').max(2000)

/** The story that is being played, until it is entered as one. */
export const Tonight = Occasion.extend({
  season: Season,
  /** The entries from this id on were made during it. */
  since: z.int(),
  party: z.array(Id).max(200),
  notes: z.array(Note),
})
export type Tonight = z.infer<typeof Tonight>

export const tonight = { undated: { tonight: Tonight } } satisfies TopicSchemas

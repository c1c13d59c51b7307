import { z } from 'zod'
import { Faces } from '../dice'
import { Season, Year } from '../season'
import type { TopicSchemas } from './topic'

/** The last orders that were taken from a player. */
const Answer = z.object({
  /** The current season when they were taken, and the last season that they fill. */
  season: Season,
  until: Season,
  /** Of the last that came from a turn file, by which they are known again: a digest, and when he made them. */
  digest: z.string().optional(),
  made: z.number().optional(),
  note: z.string(),
})

export const turns = {
  /** `answers` is by the player's id, and `agingDice` by the key of the roll in the year's end. */
  undated: { answers: Answer, agingDice: z.object({ year: Year, faces: Faces }) },
} satisfies TopicSchemas

import { z } from 'zod'
import { Season } from '../season'
import type { TopicSchemas } from './topic'

/** The rows of one kind that a source had when it was last imported, each with the id of what it became. */
export const Remembered = z.object({
  name: z.string(),
  rows: z.array(z.object({ id: z.string(), fields: z.record(z.string(), z.string()) })),
})
export type Remembered = z.infer<typeof Remembered>

/** The rows of a source that could not be read, as a text that can be mended and imported. */
export const Waiting = z.object({
  name: z.string(),
  text: z.string(),
  causes: z.array(z.string()),
  secret: z.boolean(),
})
export type Waiting = z.infer<typeof Waiting>

export const imports = {
  /** `logged` has the season to which imports alone have moved the saga, which closes nothing. */
  undated: { imported: Remembered, waiting: Waiting, logged: Season },
} satisfies TopicSchemas

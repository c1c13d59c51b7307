import { z } from 'zod'
import { RULEBOOK_IDS } from '../rulebooks'
import type { TopicSchemas } from './topic'

export const Rulebook = z.enum(RULEBOOK_IDS)

export const rulebooks = {
  /** It holds only what changes, so that a choice made for a past season carries through later ones. */
  events: [z.object({ kind: z.literal('rulebooks'), on: z.array(Rulebook), off: z.array(Rulebook) })],
  /** Whether each book is in use, where the GM has said. */
  registers: { rulebooks: z.boolean() },
} satisfies TopicSchemas

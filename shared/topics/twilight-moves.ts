import { z } from 'zod'
import { Art } from '../arts'
import { Id, many, Name, whole } from '../fields'
import type { TopicSchemas } from './topic'

export const Playbook = z.object({
  mind: whole('Mind', -10, 10, { hint: 'Blank for Intelligence' }).optional(),
  book: whole('Book', -10, 10, { hint: 'Counts for Criamon magi' }).default(0),
  arts: many(Art, 'Masteries').default([]),
  moves: many(Name, 'Advanced moves').default([]),
})
export type Playbook = z.infer<typeof Playbook>

export const twilightMoves = {
  events: [
    z
      .object({ kind: z.literal('playbook'), who: Id, ...Playbook.shape })
      .meta({ title: 'Mind, Book, masteries and moves', closing: true }),
  ],
  holdings: { playbook: Playbook },
} satisfies TopicSchemas

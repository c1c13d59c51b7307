import { z } from 'zod'
import { Id, Name } from '../fields'
import type { TopicSchemas } from './topic'

/** What can be kept from the players. `id` is a person's, a book's or an entry's; a Virtue or Flaw adds its name. */
export const Hideable = z.object({
  what: z.enum(['person', 'trait', 'notes', 'book', 'bookNotes', 'entry']),
  id: Id,
  trait: Name.optional(),
})
export type Hideable = z.infer<typeof Hideable>

export const PlayerName = z.string().trim().max(200)

/** `knownTo` is the one player who knows it, or empty if only the GM does. */
export const Secret = Hideable.extend({ knownTo: PlayerName })
export type Secret = z.infer<typeof Secret>

export const secretKey = ({ what, id, trait }: Hideable): string =>
  [what, id, trait].filter(Boolean).join(' ')

export const secrets = { undated: { secrecy: Secret } } satisfies TopicSchemas

import { z } from 'zod'
import { Id, Name } from '../fields'
import type { TopicSchemas } from './topic'

/**
 * What can be kept from the players, by the id of a person, book, entry, vis source, standing cost or record.
 * A Virtue or Flaw adds its `key` on the sheet, or its name as `trait`.
 */
export const Hideable = z.object({
  what: z.enum([
    'person',
    'trait',
    'notes',
    'book',
    'bookNotes',
    'entry',
    'visSource',
    'visCost',
    'sheet',
    'record',
  ]),
  id: Id,
  trait: Name.optional(),
  key: z.string().optional(),
})
export type Hideable = z.infer<typeof Hideable>

export const PlayerName = z.string().trim().max(200)

/** `knownTo` is the one player who knows it, empty if only the GM does, and null if all do. It is stored as an id. */
export const Secret = Hideable.extend({ knownTo: PlayerName.nullable() })
export type Secret = z.infer<typeof Secret>

/** Who knows what has no mark. An off-stage person's sheet, and a page or a notable, are the GM's until she shares them. */
export const knownUnmarked = (what: Hideable['what']): '' | null =>
  what === 'sheet' || what === 'record' ? '' : null

export const secretKey = ({ what, id, trait, key = trait }: Hideable): string =>
  [what, id, key].filter(Boolean).join(' ')

/** What the GM has said of a passage that seems to name these secrets. */
export const Verdict = z.object({ text: z.string(), secrets: z.array(z.string()), open: z.boolean() })
export type Verdict = z.infer<typeof Verdict>

/** `corrects` is the player whose name this one seems to be, while some sheets still have the old spelling. */
const Player = z.object({ name: PlayerName, corrects: Id.optional() })

export const secrets = {
  undated: { secrecy: Secret, players: Player, formerNames: z.array(z.string()), passages: Verdict },
} satisfies TopicSchemas

import { z } from 'zod'
import { Dice, Seed } from '../dice'
import type { Explanation } from '../entry'
import { Event } from '../events'
import { Portrait, Sigil } from '../topics/combat'
import { Id, Prose } from '../fields'
import type { Comparison, Worksheet } from '../views/combat'
import { at } from './people'
import { command, query } from './spec'

const Happening = z.object({ event: Event, dice: Dice.default({}), seed: Seed.optional(), at })
const Side = z.object({ id: Id, at })

export const body = {
  /** What `body.record` would enter, given the same seed. */
  'body.preview': query<Explanation>()(Happening),
  /** As `journal.record`, but recovery and healing follow a wound taken in the same season. */
  'body.record': command<{ id: number; warnings: string[] }>()(Happening),
  /** What has no date and is not in `people.sheet`: the portrait as base64, and the GM's own notes. */
  'body.papers': query<{ portrait: string | null; secrets: string }>()(z.object({ id: Id })),
  /** Changes those that are given. */
  'body.setPapers': command()(
    z.object({
      id: Id,
      portrait: Portrait.nullable().optional(),
      sigil: Sigil.optional(),
      secrets: Prose.optional(),
    }),
  ),
  'body.worksheet': query<Worksheet>()(Side),
  'body.compare': query<Comparison[]>()(z.object({ left: Side, right: Side })),
}

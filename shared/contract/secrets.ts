import { z } from 'zod'
import { Hideable, PlayerName, type Secret } from '../topics/secrets'
import type { Sheet } from '../views/sheet'
import { at } from './people'
import { command, query } from './spec'

export interface SecretRow extends Secret {
  /** "Flaw of Aurelia", and "Dark Secret". */
  sort: string
  label: string
  to: string
}

export const PLAYER_LISTS = ['people.list', 'library.list', 'vis.view', 'journal.list'] as const

export const secrets = {
  /** The marks as they are stored, and everyone who plays a character or knows a secret. */
  'secrets.marks': query<{ players: string[]; marks: Secret[] }>()(z.object({})),
  'secrets.list': query<SecretRow[]>()(z.object({})),
  /** With null for `knownTo`, it is a secret no longer. */
  'secrets.mark': command()(Hideable.extend({ knownTo: PlayerName.nullable() })),
  /** Every sheet, the dead's too, as a player may see it. With an empty name, as any player may. */
  'secrets.sheets': query<Sheet[]>()(z.object({ player: PlayerName, at })),
  /** What one of the lists answers when a player asks. */
  'secrets.ask': query<unknown>()(z.object({ player: PlayerName, method: z.enum(PLAYER_LISTS), at })),
}

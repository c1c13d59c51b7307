import { z } from 'zod'
import { PlayerName, Secret, Verdict } from '../topics/secrets'
import type { Sheet } from '../views/sheet'
import { counted } from '../words'
import { at } from './people'
import { command, query } from './spec'

export interface SecretRow extends Secret {
  /** "Flaw of Aurelia", and "Dark Secret". */
  sort: string
  label: string
  to: string
}

/** Words of the GM's that name a secret, or seem to. */
export interface Passage extends Omit<Verdict, 'open'> {
  /** What its secrets are called. */
  names: string[]
  where: string
  to: string
  /** A doubtful one is withheld too, until she decides. */
  status: 'doubtful' | 'withheld' | 'open'
}

/** Empty if no passage waits for her. */
export const withheldWarning = (passages: readonly Passage[]): string => {
  const { length } = passages.filter(({ status }) => status === 'doubtful')
  return length
    ? `${counted(length, 'passage seems', 'passages seem')} to name a secret, and ${length === 1 ? 'is' : 'are'} withheld from the players until you decide.`
    : ''
}

export const PLAYER_LISTS = ['people.list', 'library.list', 'vis.view', 'journal.list'] as const

export const secrets = {
  /** The marks and the players, who are given by name. */
  'secrets.marks': query<{ players: string[]; marks: Secret[] }>()(z.object({})),
  'secrets.list': query<SecretRow[]>()(z.object({})),
  /** With null for `knownTo`, it is a secret no longer. */
  'secrets.mark': command()(Secret),
  /** With another player's name, the two become one. */
  'secrets.renamePlayer': command()(z.object({ player: PlayerName.min(1), name: PlayerName.min(1) })),
  /** The passages that name what this player does not know, the doubtful ones first. */
  'secrets.passages': query<Passage[]>()(z.object({ player: PlayerName.default('') })),
  'secrets.decide': command()(Verdict),
  /** Every sheet, the dead's too, as a player may see it. With an empty name, as any player may. */
  'secrets.sheets': query<Sheet[]>()(z.object({ player: PlayerName, at })),
  /** What one of the lists answers when a player asks. */
  'secrets.ask': query<unknown>()(z.object({ player: PlayerName, method: z.enum(PLAYER_LISTS), at })),
}

import { z } from 'zod'
import { Trait } from '../character'
import { Dice, type Roll, Seed } from '../dice'
import type { Event } from '../events'
import { Id } from '../fields'
import type { Total } from '../total'
import { Trade } from './offstage'
import { at } from './people'
import { command, query } from './spec'

export const MOST_WEIRD_GROGS = 20

/** One grog of the generator. The seed draws whatever the GM has not set. */
export const GrogDraft = z.object({
  seed: Seed,
  trade: Trade.exclude(['child']),
  dice: Dice.default({}),
  name: z.string().trim().max(200).optional(),
  traits: z.array(Trait).max(40).optional(),
})
export type GrogDraft = z.infer<typeof GrogDraft>

export interface WeirdGrog {
  name: string
  tier: string
  weirdness: Total
  rolls: Roll[]
  traits: Trait[]
  /** Of Virtues and of Flaws: "+5/−7". */
  points: string
  warning: string | null
  abilities: string
}

/** What the pack's rules let the GM do from a sheet: fill in an event, or go to a page. */
export type Errand = { label: string } & (
  { event: { kind: Event['kind'] } & Record<string, unknown> } | { to: string }
)

const grogs = z.object({ grogs: z.array(GrogDraft).min(1).max(MOST_WEIRD_GROGS), at })

export const amurgsval = {
  'amurgsval.errands': query<Errand[]>()(z.object({ who: Id, at })),
  'amurgsval.grogs': query<WeirdGrog[]>()(grogs),
  'amurgsval.addGrogs': command<{ ids: string[] }>()(grogs),
}

import { z } from 'zod'
import { Trait } from '../character'
import { Dice, type Roll, Seed } from '../dice'
import type { Total } from '../total'
import { Trade } from './off-stage'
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

const grogs = z.object({ grogs: z.array(GrogDraft).min(1).max(MOST_WEIRD_GROGS), at })

export const amurgsval = {
  'amurgsval.grogs': query<WeirdGrog[]>()(grogs),
  'amurgsval.addGrogs': command<{ ids: string[] }>()(grogs),
}

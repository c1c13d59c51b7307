import { z } from 'zod'
import { Art } from '../arts'
import type { StandingCost, PayRule } from '../topics/vis'
import { Id } from '../fields'
import type { Season } from '../season'
import { at } from './people'
import { query } from './spec'

/** One person's claim on the covenant, apart from the vis that they hold. */
export interface VisClaim {
  id: string
  name: string
  owed: number
  drawn: number
  held: number
  entries: { id: number; season: Season; summary: string; pawns: number; balance: number }[]
}

export interface VisCharter {
  pay: PayRule | null
  claims: VisClaim[]
  owed: number
  costs: (StandingCost & { id: string })[]
}

export const vis = {
  /** The pay rule, what is owed under it, and the standing costs. */
  'vis.charter': query<VisCharter>()(z.object({ at })),
  /** The pawns held as each year ends. Without a store or an Art, all of them. */
  'vis.years': query<{ year: number; pawns: number }[]>()(
    z.object({ at, store: Id.optional(), art: Art.optional() }),
  ),
}

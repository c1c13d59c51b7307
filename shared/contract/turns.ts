import { z } from 'zod'
import { AgingDice, Order, ORDER_LIMITS } from '../orders'
import type { Season } from '../season'
import { PlayerName } from '../topics/secrets'
import type { Cell, Grid } from '../views/seasons'
import { SourceFile } from './imports'
import { app, command, type Download, query } from './spec'

export interface PlayerTurn {
  name: string
  characters: string[]
  /** The current season when his last turn file was made. */
  sent: Season | null
  answered: boolean
  /** His note to the GM, with the last orders that were taken. */
  note: string
}

const Words = z.object({ activity: z.string(), subject: z.string(), note: z.string() })

/** An order as it came in. One that was typed by hand has `words` in place of its activity, and no player. */
const Incoming = Order.extend({
  source: z.string(),
  player: z.string().optional(),
  words: Words.optional(),
  otherWords: Words.optional(),
})
export type Incoming = z.infer<typeof Incoming>

const Sender = z.object({
  source: z.string(),
  player: z.string(),
  digest: z.string(),
  made: z.number(),
  note: z.string(),
  aging: AgingDice,
  /** Why none of his orders is taken unless she ticks it. */
  doubt: z.string().optional(),
})
export type Sender = z.infer<typeof Sender>

export const Received = z.object({
  orders: z.array(Incoming).max(ORDER_LIMITS.orders),
  senders: z.array(Sender),
  /** What cannot be taken. */
  problems: z.array(z.object({ source: z.string(), text: z.string() })),
  warnings: z.array(z.string()),
})
export type Received = z.infer<typeof Received>

export const Taken = z.enum(['first', 'second', 'none'])
export type Taken = z.infer<typeof Taken>

export interface OrderRow {
  key: string
  who: string
  name: string
  season: Season
  pick: Taken
  /** The two choices, in a few words. */
  first: string
  second?: string
  /** What the season held. */
  before: Cell
  /** Whether it was planned just so already. */
  stands: boolean
  clashes: string[]
  /** Why it is not taken unless she ticks it. */
  doubt?: string
  /** What the player's page showed, where the result is now another. */
  saw?: string
}

export interface OrdersReview {
  rows: OrderRow[]
  /** The years that the orders touch as they would then stand, for the people who have orders. */
  grids: Grid[]
  plans: { name: string; season: string; summary: string }[]
  clashes: { season: string; summary: string }[]
  notes: { player: string; text: string }[]
  /** Each is picked by its key, as an order is. */
  dice: { key: string; label: string; pick: Taken }[]
  /** The players who have not answered. */
  waiting: string[]
  /** What cannot be taken, and those of the same that leave a source with nothing. */
  problems: string[]
  refusals: string[]
  warnings: string[]
  /** What the rows show of each order, as sentences for a terminal. */
  remarks: string[]
}

/** `picks` are by the rows' keys. An order without one is taken, unless there is a doubt about it. */
const taking = z.object({ received: Received, picks: z.record(z.string(), Taken).default({}) })

export const turns = {
  'turns.players': query<PlayerTurn[]>()(z.object({})),
  /** One player's turn file, or everyone's. `aging` asks for the year's aging dice, and `zip` gives one file. */
  'turns.write': app<Download[]>()(
    z.object({
      player: PlayerName.min(1).optional(),
      aging: z.boolean().default(false),
      zip: z.boolean().default(false),
    }),
  ),
  'orders.read': app<Received>()(z.object({ sources: z.array(SourceFile).min(1).max(100) })),
  'orders.preview': query<OrdersReview>()(taking),
  'orders.commit': command<OrdersReview>()(taking),
}

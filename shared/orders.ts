import { z } from 'zod'
import { Activity } from './activities'
import { Faces } from './dice'
import { Id } from './fields'
import { Season } from './season'

/** What a player sends back from his turn file. */

export const ORDER_LIMITS = { megabytes: 1, orders: 500, years: 10, note: 2000 }

/** The first words of the text, and the marks around its code. The code's own alphabet has no 1. */
export const ORDER_MARKS = { heading: 'Saga Keeper orders from', opens: 'SK1', closes: '1KS' }

/** One person's season. Without an activity, it is to be left free. */
export const Order = z.object({
  who: Id,
  season: Season,
  activity: Activity.nullable(),
  otherwise: Activity.optional(),
  /** The id that the page gave a new plan, by which later orders name the book or item that it makes. */
  id: z.int().positive().optional(),
  /** What the page showed. It is only compared with what the rules give. */
  saw: z.string().max(1000).optional(),
})
export type Order = z.infer<typeof Order>

export const AgingDice = z.record(z.string().max(80), Faces)

export const Orders = z.object({
  /** Tells the saga and the player. */
  key: z.string().max(40),
  /** When he last changed them, in milliseconds. */
  made: z.number(),
  orders: z.array(Order).max(ORDER_LIMITS.orders),
  note: z.string().max(ORDER_LIMITS.note),
  /** By the key of the roll, for the year's end of `year`. */
  aging: AgingDice,
  year: z.int(),
})
export type Orders = z.infer<typeof Orders>

/** The code holds the readable lines too, so that a line which was changed afterwards is noticed. */
export const Coded = Orders.extend({
  heading: z.string().max(1000),
  lines: z.array(z.string().max(1000)).max(2 * ORDER_LIMITS.orders),
})
export type Coded = z.infer<typeof Coded>

export const cellKey = ({ who, season }: Pick<Order, 'who' | 'season'>): string => `${who} ${season}`

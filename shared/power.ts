import { z } from 'zod'
import { Form } from './arts'
import { Name } from './fields'

/** A creature's power, as a stat block gives it. */
export const Power = z.object({
  name: Name,
  /** Points from the Might Pool. */
  cost: z.int().min(0).max(200).default(0),
  initiative: z.int().min(-100).max(100).default(0),
  /** The Form that resists it. */
  form: Form.optional(),
  effect: z.string().trim().max(2000).default(''),
})
export type Power = z.infer<typeof Power>

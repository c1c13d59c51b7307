import { z } from 'zod'

export const Term = z.object({
  /** Where it comes from, such as a Virtue's id or a house rule's. Logic reads this, and never the label. */
  id: z.string().optional(),
  label: z.string(),
  value: z.number(),
  tag: z.enum(['house rule', 'set by you', 'stand-in']).optional(),
})
export type Term = z.infer<typeof Term>

/** A number with its explanation: the value is always the sum of the terms. */
export const Total = z.object({
  /** Which named total it is, where something needs to find it again. */
  id: z.string().optional(),
  label: z.string(),
  value: z.number(),
  terms: z.array(Term),
})
export type Total = z.infer<typeof Total>

import type { z } from 'zod'
import type { Outcome } from '../outcome'
import type { Context, Variant } from '../ruleset'

/** What a rule does while it is in force. */
export interface Workings extends Omit<Variant, 'label' | 'tag'> {
  /** What it gives at the end of every season. */
  everySeason?(context: Context, out: Outcome): void
}

/** One house rule. The journal, not the rule, says when it is in force. */
export interface HouseRule<Settings extends z.ZodObject = z.ZodObject> {
  /** Permanent, and unique within its pack. */
  id: string
  title: string
  summary: string
  /** Every setting has a default. Its titles draw the form. */
  settings: Settings
  /** The label of something that each character chooses, kept on the sheet under the rule's full id. */
  asks?: string
  workings(settings: z.output<Settings>): Workings
}

export const houseRule = <Settings extends z.ZodObject>(rule: HouseRule<Settings>): HouseRule => rule

export interface Pack {
  id: string
  title: string
  credit: string
  rules: readonly HouseRule[]
}

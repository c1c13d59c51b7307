import { z } from 'zod'
import { choice, flag, Id, text, whole } from '../fields'
import { Season } from '../season'
import type { Feature } from './feature'

export const SEVERITY_NAMES = {
  light: 'Light',
  medium: 'Medium',
  heavy: 'Heavy',
  incapacitating: 'Incapacitating',
} as const
export const Severity = choice('Wound', SEVERITY_NAMES)
export type Severity = z.infer<typeof Severity>

export const Wound = z.object({
  severity: Severity,
  cause: z.string(),
  since: Season,
  /** From disease or poison, which takes Medicine and not Chirurgy. */
  illness: z.boolean().default(false),
  /** What earlier rolls add to the next, and the days since the last. */
  bonus: z.int().default(0),
  days: z.number().default(0),
})
export type Wound = z.infer<typeof Wound>

export const body = {
  events: [
    z
      .object({
        kind: z.literal('wound'),
        who: Id,
        severity: Severity.optional(),
        damage: whole('Or the damage past Soak', 1, 999, { hint: 'The wound follows from Size' }).optional(),
        cause: text('Cause').optional(),
        illness: flag('Disease or poison', { hint: 'Treated with Medicine, not Chirurgy' }).optional(),
      })
      .meta({ title: 'A wound', closing: true }),
  ],
  holdings: {
    wounds: Wound,
    /** Levels lost, under the season in which they count. Nobody stays tired into the next. */
    fatigue: z.int(),
  },
  totals: { tolerance: 'What eases wound and fatigue penalties' },
} satisfies Feature

import { z } from 'zod'
import { Art } from './arts'
import { amount, flag, Id, many, pick, prose, text, whole } from './fields'

/** What the ways to spend a season have in common. */

export const rare = { rare: true }

/** The GM's hand on an outcome. */
export const ruling = {
  bonus: whole('Bonus or penalty', -100, 100, rare).optional(),
  reason: text('Reason for it', rare).optional(),
  xp: amount('Set the xp', 0, 1000, { hint: 'In place of what the rules give', rare: true }).optional(),
  note: prose('Note', rare).optional(),
}
export const exposure = many(pick('subject', 'Subject'), 'Exposure goes to', rare).max(2).optional()
const monthsLost = whole('Full months lost', 0, 3).optional()
export const insight = many(Art, 'Secondary Insight goes to', rare).optional()

export const STUDY = { who: Id, monthsLost, ...ruling }
export const Study = z.object({ ...STUDY, insight, surroundings: z.boolean().optional() })
export type Study = z.infer<typeof Study>

export const ART_STUDY = {
  ...STUDY,
  insight,
  surroundings: flag('In the presence of the Art', {
    hint: 'For Study Bonus and Study Requirement',
    rare: true,
  }).optional(),
}

export const LAB_WORK = {
  who: Id,
  assistants: many(pick('person', 'Assistant'), 'Assistants').default([]),
  daysLost: whole('Days lost', 0, 90).optional(),
  exposure,
  ...ruling,
}
export const LabWork = z.object(LAB_WORK)
export type LabWork = z.infer<typeof LabWork>

/** Part of a season's points. Shares without a figure divide what is left. */
export const Share = z.object({
  subject: pick('subject', 'Subject'),
  points: amount('Points', 0, 1000).optional(),
})
export type Share = z.infer<typeof Share>
export const shares = many(Share, 'Experience goes to').default([])

export const activity = <Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  title: string,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> =>
  z.object({ kind: z.literal(kind), ...shape }).meta({ title })

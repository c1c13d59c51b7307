import { z } from 'zod'
import { flag, Id, many, pick, text } from '../fields'
import type { TopicSchemas } from './topic'

/** What an off-stage magus has made of the yearly points. */
export const Career = z.object({
  /** `until` is the first year that is not yet counted, and `from` as many years before it as have been. */
  from: z.int(),
  until: z.int(),
  /** Settles his tastes, so that he keeps them when he is brought up to date. */
  seed: z.string(),
  favours: z.array(z.string()),
  /** The points that the years gave, and where they went. */
  points: z.number(),
  spent: z.object({ arts: z.number(), abilities: z.number(), spells: z.number(), laboratory: z.number() }),
  works: z.array(
    z.object({
      year: z.int(),
      seasons: z.int(),
      what: z.string(),
      kind: z.enum(['longevity', 'talisman', 'twilight']).optional(),
    }),
  ),
})
export type Career = z.infer<typeof Career>

export const Parents = many(pick('person', 'Parent'), 'Parents').max(2, 'name two at most').default([])

export const Retiring = z.object({
  leaves: flag('Leaves the covenant', { hint: 'And with it the Seasons grid and the year’s end' }).default(
    false,
  ),
  reason: text('Why, or where to').optional(),
})

export const offstage = {
  events: [
    z.object({ kind: z.literal('birth'), who: Id, parents: Parents }).meta({ title: 'A birth' }),
    z.object({ kind: z.literal('retirement'), who: Id, ...Retiring.shape }).meta({ title: 'A retirement' }),
  ],
  holdings: { career: Career },
} as const satisfies TopicSchemas

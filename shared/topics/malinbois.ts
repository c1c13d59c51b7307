import { z } from 'zod'
import { choice, Id, listedIn, many, name, pick, text, whole } from '../fields'
import type { TopicSchemas } from './topic'

/** From the shortest to the longest. The end of one is the end of those before it. */
export const SPANS = ['scene', 'day', 'story'] as const
export type Span = (typeof SPANS)[number]

const out = (title: string): z.ZodDefault<z.ZodInt> => whole(title, 0, 20).default(0)
const scene = out('Out for the scene')
const story = out('Out for the story')

export const ConfidenceOut = z.object({ scene, story })
export type ConfidenceOut = z.infer<typeof ConfidenceOut>

export const Passion = z.object({
  name: name('Passion', { hint: 'Valour, Love, Hatred…' }),
  cost: whole('Virtue cost', 0, 10, { hint: 'Its points. 0 takes the Passion away' }),
  scene,
  day: out('Out for the day'),
  story,
  /** A point has been spent on the present scene, whose end decides when it returns. */
  roused: z.boolean().default(false),
  /** For each point lost to a disaster, the score that must be passed to regain it. */
  lostAt: z.array(z.int()).default([]),
})
export type Passion = z.infer<typeof Passion>

const ENDINGS = {
  triumph: 'Triumph',
  success: 'Success',
  inconclusive: 'Nothing decided',
  disaster: 'Disaster',
}

export const malinbois = {
  events: [
    z
      .object({
        kind: z.literal('spanEnds'),
        span: choice('The end of the', { scene: 'Scene', day: 'Day', story: 'Story' }).default('scene'),
        ending: choice('The scene ended in', ENDINGS, { hint: 'For the Passions activated in it' }).default(
          'success',
        ),
        others: many(
          z.object({
            who: pick('person', 'Who'),
            ending: choice('It ended in', ENDINGS),
            passion: listedIn('passions', 'Passion', { hint: 'Blank for all of theirs' }).optional(),
          }),
          'It ended otherwise for',
        ).optional(),
      })
      .meta({ title: 'A scene, day or story ends', closing: true }),
    z
      .object({
        kind: z.literal('confidenceScore'),
        who: Id,
        score: whole('Confidence', 0, 20),
        ...ConfidenceOut.shape,
        reason: text('What for').optional(),
      })
      .meta({ title: 'Award or correct Confidence', closing: true }),
    z
      .object({
        kind: z.literal('passion'),
        who: Id,
        /** The name that it had, if it is being changed. */
        was: z.string().max(200).optional(),
        ...Passion.omit({ roused: true, lostAt: true }).shape,
        lost: out('Out until the score rises'),
      })
      .meta({ title: 'A Passion', closing: true }),
  ],
  holdings: { confidenceOut: ConfidenceOut, passions: Passion },
} satisfies TopicSchemas

import type { z } from 'zod'
import type { Activity } from '#shared/activities'
import type { Event } from '#shared/events'
import type { Ambition } from '#shared/goals'
import type { Person } from './person'

/**
 * What is settled beforehand in the sample. Seasons are written as "Spring 1221". In a deed or an
 * event, "@Ferran" stands for that person and "#De Igne" for that book; if either is missing by
 * then, the scene is left out.
 */
export type Scene = { when: string } & (
  | { deed: z.input<typeof Activity> }
  | { event: z.input<typeof Event> }
  | { arrival: Person }
  | { goal: z.input<typeof Ambition> }
)

/** How someone spends a season, in place of their own choice or routine. */
export const deed = (when: string, activity: z.input<typeof Activity>): Scene => ({ when, deed: activity })

export const event = (when: string, happening: z.input<typeof Event>): Scene => ({ when, event: happening })

export const arrival = (when: string, person: Person): Scene => ({ when, arrival: person })

/** A goal that the coming year's plans reach in that season. */
export const goal = (when: string, ambition: z.input<typeof Ambition>): Scene => ({ when, goal: ambition })

export const story = (when: string, title: string, ...paragraphs: string[]): Scene =>
  event(when, { kind: 'story', title, story: paragraphs.join('\n\n') })

/** Everyone named goes, and divides the experience between the subjects given. */
export const adventure = (
  when: string,
  title: string,
  quality: number,
  party: Record<string, string[]>,
): Scene => {
  const [leader = { who: '' }, ...others] = Object.entries(party).map(([name, subjects]) => ({
    who: `@${name}`,
    shares: subjects.map((subject) => ({ subject })),
  }))
  return deed(when, { kind: 'adventure', title, quality, ...leader, others })
}

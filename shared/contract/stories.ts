import { z } from 'zod'
import { Calendar, Tale } from '../topics/stories'
import { Id } from '../fields'
import { Season, Year } from '../season'
import type { Found, Mention, Need } from '../views/finding'
import type { Chapter, Lanes, Prospect, ThreadRow } from '../views/stories'
import { at } from './people'
import { command, query } from './spec'

export const IN_USE = ['pursuits', 'planSets', 'answers', 'tonight', 'fights'] as const
export type InUse = (typeof IN_USE)[number]

const typed = z.string().max(200)
/** The story that this takes the place of. It stays in its own season, unless `to` moves it. */
const replaces = z.int().optional()
const to = Season.optional()
const going = Tale.pick({ quality: true, party: true })

export const timeline = {
  'timeline.lanes': query<Lanes>()(z.object({ from: Year, years: z.int().min(1).max(100) })),
  /** The latest stories up to a season, the newest first, and how many there are. */
  'timeline.chronicle': query<{ chapters: Chapter[]; of: number }>()(
    z.object({ at, who: Id.optional(), text: typed.default(''), last: z.int().positive().default(10) }),
  ),
  'timeline.mentions': query<Mention[]>()(z.object({ at })),
  /** Open loose ends and reminders, the soonest first. */
  'timeline.threads': query<ThreadRow[]>()(z.object({ at })),
  'timeline.calendar': query<Calendar>()(z.object({})),
  'timeline.setCalendar': command()(z.object({ calendar: Calendar })),

  'story.prospects': query<Prospect[]>()(z.object({ tale: going, at, replaces, to })),
  /** Enters a story, with its adventure and with the time that it took from other work. */
  'story.tell': command<{ id: number; warnings: string[] }>()(
    z.object({
      tale: Tale,
      at,
      replaces,
      to,
      /** As the form showed it. Only what differs from this is changed in the adventure. */
      opened: going.optional(),
      /** It is the story of tonight's page, which is put away with it. */
      endsTonight: z.boolean().optional(),
    }),
  ),
  /** Removes a story with its adventure, and gives back the time and the seasons that it took. */
  'story.retract': command()(z.object({ id: z.int(), at })),

  /** Those of the rarer tools' lists that hold something, so that the navigation can lead to them. */
  'overview.inUse': query<InUse[]>()(z.object({})),
  'overview.needs': query<Need[]>()(z.object({ at })),
  /** What the closed years owe. Each call looks through a few more of them, and answers null until all are known. */
  'overview.owed': query<Need[] | null>()(z.object({ at })),
  'search.find': query<Found[]>()(z.object({ text: typed, at })),
}

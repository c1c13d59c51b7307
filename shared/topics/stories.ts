import { z } from 'zod'
import { rare, Share } from '../activity-parts'
import { Art, Realm } from '../arts'
import { Book } from '../book'
import { COVENANT, LotTraits } from '../covenant'
import { flag, Id, many, name, pick, prose, text, whole } from '../fields'
import { made, NUMBERED } from '../made'
import { Season, SEASON_NAMES } from '../season'
import { Severity } from './combat'
import type { TopicSchemas } from './topic'

const SeasonOfYear = z.enum(SEASON_NAMES)

/** Something to come back to, as it is typed. With no date it is a loose end, and with one a reminder. */
export const ThreadDraft = z.object({
  text: name('What to come back to'),
  years: whole('Years until it is due', 0, 1000, { hint: 'Blank for a loose end' }).optional(),
  year: whole('Or the year it is due', 1, 9999, rare).optional(),
  season: SeasonOfYear.meta({ title: 'Season it is due', rare: true }).optional(),
  every: whole('Years between returns', 1, 1000, rare).optional(),
})
export type ThreadDraft = z.infer<typeof ThreadDraft>

export const Thread = z.object({
  text: z.string(),
  /** The entry that left it, and that entry's season. */
  entry: z.int(),
  since: Season,
  due: Season.optional(),
  every: z.int().optional(),
})
export type Thread = z.infer<typeof Thread>

/** What a story did to one person. What has no title changes their season, which is an entry of its own. */
export const Part = z.object({
  who: pick('person', 'Who'),
  takes: z.enum(['adventure', 'study']).default('study'),
  shares: z.array(Share).max(30).default([]),
  daysLost: z.int().min(0).max(90).default(0),
  confidence: whole('Confidence Points', -100, 100).optional(),
  warping: whole('Warping Points', 0, 100).optional(),
  realm: Realm.meta({ title: 'Realm of the Warping', rare: true }).default('Magic'),
  wounds: many(Severity, 'Wounds').default([]),
  dies: flag('Dies', rare).optional(),
  cause: text('Cause of death', rare).optional(),
})
export type Part = z.infer<typeof Part>

export const Tale = z
  .object({
    kind: z.literal('tale'),
    title: name('Title'),
    story: prose('What happened').default(''),
    quality: z.int().min(0).max(30).default(5),
    party: many(Part, 'Who went').default([]),
    vis: many(
      z.object({
        art: Art.meta({ title: 'Art' }),
        pawns: whole('Pawns', -10_000, 10_000),
        ...LotTraits.shape,
        store: pick('store', 'Store').default(COVENANT),
        ...NUMBERED,
      }),
      'Vis won or spent',
    ).default([]),
    books: many(Book.extend(NUMBERED), 'Books brought home').default([]),
    threads: many(ThreadDraft.extend(NUMBERED), 'Loose ends and reminders').default([]),
    made,
    /** The seasons that were booked with it: its adventure, and the last season of its dead. */
    booked: z.array(z.int()).default([]),
  })
  .meta({ title: 'A story', closing: true })
export type Tale = z.infer<typeof Tale>

const Reminder = z
  .object({ kind: z.literal('reminder'), ...ThreadDraft.shape })
  .meta({ title: 'Add a reminder or loose end', closing: true })

const Settlement = z
  .object({
    kind: z.literal('settleThread'),
    thread: Id,
    outcome: text('What came of it').optional(),
    years: whole('Years until it comes up again', 1, 1000, { hint: 'Blank to be done with it' }).optional(),
  })
  .meta({ title: 'Settle a reminder or loose end', closing: true })

const meeting = (
  title: string,
  year: number,
  every: number,
): z.ZodPrefault<z.ZodType<Meeting, Partial<Meeting>>> =>
  z
    .object({
      year: whole('A year in which it meets', 1, 9999).default(year),
      every: whole('Years between meetings', 0, 1000, { hint: '0 if it never meets' }).default(every),
      season: SeasonOfYear.meta({ title: 'Season' }).default('Summer'),
    })
    .prefault({})
    .meta({ title })

export interface Meeting {
  year: number
  every: number
  season: z.infer<typeof SeasonOfYear>
}

/** How the saga writes its dates, and when the Order meets. */
export const Calendar = z.object({
  latin: flag('Dates in Latin, with Roman numerals', { hint: 'Ver MCCXX' }).default(false),
  eras: many(z.object({ name: name('Name of the era'), from: whole('Its first year', 1, 9999) }), 'Eras', {
    hint: 'Each lasts until the next begins',
  }).default([]),
  tribunal: meeting('The regional Tribunal', 1221, 7),
  grandTribunal: meeting('The Grand Tribunal', 1228, 33),
})
export type Calendar = z.infer<typeof Calendar>

export const timeline = {
  events: [Tale, Reminder, Settlement],
  registers: { threads: Thread },
  undated: {
    calendar: Calendar,
    /** By the id of a story: the plans and played seasons that it took people from, to be given back with it. */
    displaced: z.array(
      z.object({
        who: z.array(Id),
        booking: z.unknown(),
        entry: z.unknown().optional(),
        lost: z.array(z.int()),
        ended: z.boolean(),
      }),
    ),
  },
} satisfies TopicSchemas

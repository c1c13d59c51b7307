import { z } from 'zod'
import { Profile } from '../character'
import { Id } from '../fields'
import { Season } from '../season'
import { SheetDraft } from '../sheet-draft'
import type { Growth, PersonRow, Sheet } from '../views/sheet'
import { command, query } from './spec'

/** The season at whose end the saga is read, or in which a change is made. Without it, the current one. */
export const at = Season.optional()

/** What a form began with. Only what differs from it is changed, so nothing that was written meanwhile is undone. */
export const OpenedSheet = z.object({ profile: Profile.optional(), sheet: SheetDraft.optional() }).optional()

export interface Ties {
  hasHistory: boolean
  /** The seasons that they have played, and the names of what they made in them. */
  seasons: number
  made: string[]
  holds: string[]
  /** The seasons and yearly rolls that both have. */
  clashes: string[]
}

export const people = {
  'people.list': query<PersonRow[]>()(z.object({ at })),
  /** `pairs: false` leaves out the totals for each Technique and Form, which are most of the work. */
  'people.sheet': query<Sheet>()(z.object({ id: Id, at, pairs: z.boolean().default(true) })),
  'people.growth': query<Growth>()(z.object({ id: Id, at })),
  /** The sheet's figures as the edit form takes them. */
  'people.draft': query<{ profile: Profile; sheet: SheetDraft }>()(z.object({ id: Id, at })),
  'people.add': command<{ id: string; warnings?: string[] }>()(
    z.object({ profile: Profile, sheet: SheetDraft.prefault({}), at }),
  ),
  /** Enters the difference between the sheet given and the sheet as it stands. */
  'people.change': command<{ warnings: string[] } | null>()(
    z.object({
      id: Id,
      profile: Profile.optional(),
      sheet: SheetDraft.optional(),
      opened: OpenedSheet,
      reason: z.string().max(200).optional(),
      at,
    }),
  ),
  /** What removing someone, or merging them `into` another, would touch. */
  'people.ties': query<Ties>()(z.object({ id: Id, into: Id.optional() })),
  /** Makes one person of two: `id` goes. `inClashes` is the one whose season or roll is kept where both have one. */
  'people.merge': command()(z.object({ id: Id, into: Id, inClashes: Id.optional() })),
  /**
   * Takes someone out of every season; a death is an event. What they hold goes to `heir`, or else to the covenant.
   * Someone who has played is refused without `withHistory`.
   */
  'people.remove': command()(z.object({ id: Id, heir: Id.optional(), withHistory: z.boolean().optional() })),
}

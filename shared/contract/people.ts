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

export const people = {
  'people.list': query<PersonRow[]>()(z.object({ at })),
  'people.sheet': query<Sheet>()(z.object({ id: Id, at })),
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
  /** Takes out someone added by mistake. A death is an event. */
  'people.remove': command()(z.object({ id: Id })),
}

import { z } from 'zod'
import { Routine } from '#shared/activities'
import { Profile } from '#shared/character'
import { Edition } from '#shared/contract/session'
import { EntryBody, EntryHead, Plan } from '#shared/entry'
import { Id, Name } from '#shared/fields'
import { UNDATED } from '#shared/lists'
import { Season, YearOpens } from '#shared/season'

/** A whole saga as plain data: the JSON export, and what an upgrade converts. */
export const Archive = z.object({
  saga: z.object({
    name: Name,
    subtitle: z.string(),
    edition: Edition,
    yearOpens: YearOpens,
    start: Season,
    current: Season,
    nextId: z.int().positive(),
  }),
  profiles: z.array(Profile.extend({ id: Id })),
  undated: z.array(
    z.union(
      Object.entries(UNDATED).map(([list, value]) =>
        z.object({ id: z.string(), list: z.literal(list), key: z.string(), value }),
      ),
    ),
  ),
  entries: z.array(EntryHead.extend(EntryBody.shape)),
  plans: z.array(Plan),
  routines: z.array(z.object({ id: Id, routine: Routine })),
})

export type Archive = z.infer<typeof Archive>

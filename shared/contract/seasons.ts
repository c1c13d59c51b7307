import { z } from 'zod'
import { Activity, type ActivityKind, Routine } from '../activities'
import { Dice, Seed } from '../dice'
import type { Explanation } from '../entry'
import { Id } from '../fields'
import { Season, Year } from '../season'
import type { Grid, Offers } from '../views/seasons'
import { command, query } from './spec'

const filling = {
  season: Season,
  activity: Activity,
  dice: Dice.default({}),
  /** The plan or entry that this takes the place of. */
  replaces: z.int().nullable().default(null),
  /** The person whose cell is being filled, if not the activity's leader. */
  who: Id.optional(),
}

export const seasons = {
  'seasons.grid': query<Grid>()(z.object({ year: Year })),
  /** The activities that the edition and the house rules allow. */
  'seasons.kinds': query<ActivityKind[]>()(z.object({ season: Season })),
  'seasons.offers': query<Offers>()(z.object({ who: Id, season: Season, text: z.string().max(200) })),
  'seasons.preview': query<Explanation>()(z.object(filling)),
  /** Plans an open season, or enters a closed one. */
  'seasons.fill': command()(z.object({ ...filling, seasons: z.int().min(1).max(100).default(1) })),
  /** The seasons after this one that longer work would go on in. */
  'seasons.free': query<Season[]>()(z.object({ who: Id, after: Season, count: z.int().min(1).max(100) })),
  'seasons.clear': command()(z.object({ who: Id, season: Season })),
  'seasons.copyYear': command<{ copied: number }>()(z.object({ year: Year })),
  /** It starts in `at`, or else now, and holds until a routine that starts later. */
  'seasons.setRoutine': command()(
    z.object({ people: z.array(Id).min(1), routine: Routine.nullable(), at: Season.optional() }),
  ),
  /** Closes the current season. The last of a year is closed by the year's end. */
  'seasons.close': command<{ entries: number; warnings: string[] }>()(z.object({ seed: Seed.optional() })),
}

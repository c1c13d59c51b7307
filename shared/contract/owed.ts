import { z } from 'zod'
import { type Season, Year } from '../season'
import type { DueKind } from '../topics/seasons'
import { YearEndDraft, type YearEndItem } from '../views/year-end'
import { command, query } from './spec'

/** A harvest, an aging roll or another step that a closed season went without. */
export interface Owed {
  season: Season
  /** As in that year's end. */
  key: string
  kind: DueKind
  name: string
}

/** The year, with its dice and choices by key. What it skips stays owed. */
const settling = z.object({ draft: YearEndDraft })

export const owed = {
  'owed.list': query<Owed[]>()(z.object({})),
  'owed.preview': query<YearEndItem[]>()(settling),
  'owed.settle': command<{ warnings: string[] }>()(settling),
  /** Without keys, all of the year; without a year, all years. */
  'owed.waive': command()(z.object({ year: Year.optional(), keys: z.array(z.string()).optional() })),
}

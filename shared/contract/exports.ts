import { z } from 'zod'
import { Id } from '../fields'
import { Year } from '../season'
import { at } from './people'
import { type Download, query } from './spec'

export const Paper = z.enum(['A4', 'Letter'])
export type Paper = z.infer<typeof Paper>

const format = z.enum(['pdf', 'md']).default('pdf')
const paper = Paper.default('A4')

export const exports = {
  /** Without `people`, everyone living. */
  'export.sheets': query<Download>()(z.object({ people: z.array(Id).min(1).optional(), at, format, paper })),
  /** The Seasons grid of a year. */
  'export.plan': query<Download>()(z.object({ year: Year, paper })),
  'export.yearReport': query<Download>()(z.object({ year: Year, format, paper })),
  /** The whole saga as JSON, without its Undo history. Importing it into an empty saga restores it. */
  'export.saga': query<Download>()(z.object({})),
}

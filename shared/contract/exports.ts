import { z } from 'zod'
import { choice, Id } from '../fields'
import { Year } from '../season'
import { at } from './people'
import { type Download, query } from './spec'

export const Paper = z.enum(['A4', 'Letter'])
export type Paper = z.infer<typeof Paper>

export const LAYOUT_NAMES = {
  full: 'Full sheet',
  'one-page': 'One page',
  grimoire: 'Grimoire',
  grogs: 'Several to a page',
} as const
export const Layout = choice('Layout', LAYOUT_NAMES)
export type Layout = z.infer<typeof Layout>

const format = z.enum(['pdf', 'md']).default('pdf')
const paper = Paper.default('A4')

export const exports = {
  /** Without `people`, everyone living whom the layout suits. `secrets` adds the GM's notes to full sheets. */
  'export.sheets': query<Download>()(
    z.object({
      people: z.array(Id).min(1).optional(),
      at,
      format,
      paper,
      layout: Layout.default('full'),
      secrets: z.boolean().default(false),
    }),
  ),
  /** The Seasons grid of a year. */
  'export.plan': query<Download>()(z.object({ year: Year, paper })),
  'export.yearReport': query<Download>()(z.object({ year: Year, format, paper })),
  /** The whole saga as JSON, without its Undo history. Importing it into an empty saga restores it. */
  'export.saga': query<Download>()(z.object({})),
}

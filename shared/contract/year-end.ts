import { z } from 'zod'
import { Year } from '../season'
import { YearEndDraft, type YearEndPreview, type YearReport } from '../views/year-end'
import { app, command, query } from './spec'

export const yearEnd = {
  /** The pass that is under way, or a fresh one. */
  'yearEnd.draft': query<YearEndDraft>()(z.object({})),
  'yearEnd.keep': app()(z.object({ draft: YearEndDraft })),
  /** `atTable` tells nothing that hangs on a die which is neither typed nor among the draft's `rolled`. */
  'yearEnd.preview': query<YearEndPreview>()(
    z.object({ draft: YearEndDraft, atTable: z.boolean().optional() }),
  ),
  'yearEnd.commit': command<YearEndPreview>()(z.object({ draft: YearEndDraft })),
  /** The year's page as the players will hear it, once this draft is committed. */
  'yearEnd.review': query<YearReport>()(z.object({ draft: YearEndDraft, atTable: z.boolean().optional() })),
  'yearEnd.report': query<YearReport>()(z.object({ year: Year })),
}

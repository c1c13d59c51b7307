import type { yearEnd } from '#shared/contract/year-end'
import type { Parsed } from '#shared/contract/index'
import { viewFor } from '../exports/view'
import { perRevision } from '../per-revision'
import { reportOf } from '../report'
import { playYearEnd } from '../year-end'
import { draftId, draftOf } from '../year-end-draft'
import type { Handlers } from './handler'

/** The window asks again whenever she comes back to Year's end. */
const previewOf = perRevision(
  (saga, { draft, atTable }: Parsed<'yearEnd.preview'>) => playYearEnd(saga, draft, atTable).preview,
)

export const yearEndHandlers: Handlers<typeof yearEnd> = {
  'yearEnd.draft': draftOf,
  'yearEnd.keep': ({ saga }, { draft }) => {
    saga.store.keepDraft(draftId(draft.year), draft)
    return null
  },
  'yearEnd.preview': previewOf,
  'yearEnd.commit': (saga, { draft }) => {
    const { run, preview } = playYearEnd(saga, draft)
    run.commit()
    return { label: `close ${draft.year}`, value: preview }
  },
  // These are read aloud, so they tell only what every player may know.
  'yearEnd.review': (saga, { draft, atTable }) =>
    reportOf(viewFor(saga, '', playYearEnd(saga, draft, atTable).run.made).saga, draft.year),
  'yearEnd.report': (saga, { year }) => reportOf(viewFor(saga, '').saga, year),
}

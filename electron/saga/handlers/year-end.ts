import type { yearEnd } from '#shared/contract/year-end'
import { seenBy } from '../exports/audience'
import { reportOf } from '../report'
import { playYearEnd } from '../year-end'
import { draftId, draftOf } from '../year-end-draft'
import type { Handlers } from './handler'

export const yearEndHandlers: Handlers<typeof yearEnd> = {
  'yearEnd.draft': draftOf,
  'yearEnd.keep': ({ saga }, { draft }) => {
    saga.store.keepDraft(draftId(draft.year), draft)
    return null
  },
  'yearEnd.preview': (saga, { draft }) => playYearEnd(saga, draft).preview,
  'yearEnd.commit': (saga, { draft }) => {
    const { run, preview } = playYearEnd(saga, draft)
    run.commit()
    return { label: `close ${draft.year}`, value: preview }
  },
  // It is read aloud, so it tells only what every player may know.
  'yearEnd.report': (saga, { year }) => seenBy(saga, '', () => reportOf(saga, year)),
}

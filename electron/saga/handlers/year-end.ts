import { randomUUID } from 'node:crypto'
import type { yearEnd } from '#shared/contract/year-end'
import { yearOf } from '#shared/season'
import { YearEndDraft } from '#shared/views/year-end'
import { seenBy } from '../exports/audience'
import { reportOf } from '../report'
import { playYearEnd } from '../year-end'
import { playable } from '../year-end-draft'
import type { Handlers } from './handler'

/** A draft outlives its commit, so that after an Undo the pass still has its dice. */
const draftId = (year: number): string => `year-end ${year}`

export const yearEndHandlers: Handlers<typeof yearEnd> = {
  'yearEnd.draft': (saga) => {
    const year = yearOf(saga.info.current)
    const kept = YearEndDraft.safeParse(saga.store.draft(draftId(year))).data
    return kept ? playable(saga, kept) : YearEndDraft.parse({ year, seed: randomUUID() })
  },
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

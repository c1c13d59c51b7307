import type { DraftEntry } from '#import/draft-entries'
import { clipped } from '#import/text'
import type { Book } from '#shared/book'
import { enterDrafts } from './draft-entries'
import type { Incoming, Intake } from './intake'

/** A neighbour's books are only listed, so that no rule takes them for ours. */
export const enterOtherBooks =
  (covenant: string) =>
  (intake: Intake, given: Incoming<Book>[]): void => {
    const incomingRows = given.map(
      ({ item: { title, kind, subject, level, quality, author, language }, verdict }) => {
        const record = { title, covenant: clipped(covenant), kind, subject, level, quality, author, language }
        const item: DraftEntry = {
          line: verdict.line,
          sort: 'covenant',
          input: () => ({ kind: 'otherBooks', record }),
        }
        return { item, verdict }
      },
    )
    enterDrafts(intake, incomingRows, intake.now, undefined, 'other books')
  }

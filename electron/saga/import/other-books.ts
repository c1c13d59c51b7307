import type { Deed } from '#import/deeds'
import { clipped } from '#import/text'
import type { Book } from '#shared/book'
import { enterDeeds } from './deeds'
import type { Arrival, Intake } from './intake'

/** A neighbour's books are only listed, so that no rule takes them for ours. */
export const enterOtherBooks =
  (covenant: string) =>
  (intake: Intake, given: Arrival<Book>[]): void => {
    const arrivals = given.map(
      ({ item: { title, kind, subject, level, quality, author, language }, verdict }) => {
        const record = { title, covenant: clipped(covenant), kind, subject, level, quality, author, language }
        const item: Deed = {
          line: verdict.line,
          sort: 'covenant',
          input: () => ({ kind: 'otherBooks', record }),
        }
        return { item, verdict }
      },
    )
    enterDeeds(intake, arrivals, intake.now, undefined, 'other books')
  }

import type { ActivityOf } from '#shared/activities'
import { MOST_PAWNS } from '#shared/topics/editions'
import type { ActivityRule, CellQuery, Candidate } from '#rules/engine/rule'
import { studyFromVis, visOffers } from '#rules/game/laboratory/study-vis'
import { unfinished } from '#rules/game/study/subjects'
import { writeBook, writingOffers } from '#rules/game/books/write'
import type { Topic } from '#rules/engine/topic'

/** "2 Ignem" asks for two pawns. An Art alone is offered with each number. */
const pawnOffers = (query: CellQuery): Candidate[] => {
  const [, typed, text = ''] = /^(?:([1-3]) *(?:pawns? *)?(?:of +)?)?(.*)$/is.exec(query.text) ?? []
  const counts = typed
    ? [Number(typed)]
    : Array.from({ length: text ? MOST_PAWNS : 1 }, (_, index) => index + 1)
  return counts.flatMap((pawns) => visOffers({ ...query, text }, pawns))
}

const studyPawns: ActivityRule<ActivityOf<'studyPawns'>> = {
  tone: 'vis',
  free: true,
  verbs: { study: pawnOffers, vis: pawnOffers },
  resolve: studyFromVis,
}

const writeLiber: ActivityRule<ActivityOf<'writeLiber'>> = {
  tone: 'books',
  free: true,
  verbs: { write: (query) => [...unfinished(query, 'writeLiber'), ...writingOffers(query, ['liber'])] },
  resolve: writeBook,
}

export const editions = { activities: { studyPawns, writeLiber } } satisfies Topic

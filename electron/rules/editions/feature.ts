import type { ActivityOf } from '#shared/activities'
import { MOST_PAWNS } from '#shared/features/editions'
import type { ActivityRule, Asking, Candidate } from '../activities/activity'
import { studyFromVis, visOffers } from '../activities/study-vis'
import { unfinished } from '../activities/subjects'
import { writeBook, writingOffers } from '../activities/write'
import type { RuleFeature } from '../feature'

/** "2 Ignem" asks for two pawns. An Art alone is offered with each number. */
const pawnOffers = (asking: Asking): Candidate[] => {
  const [, typed, text = ''] = /^(?:([1-3]) *(?:pawns? *)?(?:of +)?)?(.*)$/is.exec(asking.text) ?? []
  const counts = typed
    ? [Number(typed)]
    : Array.from({ length: text ? MOST_PAWNS : 1 }, (_, index) => index + 1)
  return counts.flatMap((pawns) => visOffers({ ...asking, text }, pawns))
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
  verbs: { write: (asking) => [...unfinished(asking, 'writeLiber'), ...writingOffers(asking, ['liber'])] },
  resolve: writeBook,
}

export const editions = { activities: { studyPawns, writeLiber } } satisfies RuleFeature

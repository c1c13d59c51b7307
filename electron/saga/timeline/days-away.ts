import { withTimeLost } from '#rules/game/stories/lost-time'
import type { Activity } from '#shared/activities'
import type { Season } from '#shared/season'
import type { Saga } from '../saga'
import { daysLostTo, taleIn } from './telling'

/** Work that says nothing of lost time takes the days that the season's stories have cost. A typed 0 stands. */
export const afterStories = (saga: Saga, season: Season, activity: Activity): Activity => {
  const { daysLost, monthsLost } = { daysLost: undefined, monthsLost: undefined, ...activity }
  if (daysLost !== undefined || monthsLost !== undefined) return activity
  return saga.journal
    .between(season, season)
    .filter(({ kind }) => kind === 'tale')
    .reduce((work, { id }) => withTimeLost(work, daysLostTo(work, taleIn(saga, id).input.party)), activity)
}

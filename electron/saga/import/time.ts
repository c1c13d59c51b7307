import { plans, routines } from '#db/schema'
import { peopleIn } from '#rules/engine/participants'
import type { Activity } from '#shared/activities'
import { isActivity } from '#shared/entry'
import { type Season, yearOf } from '#shared/season'
import { counted, folded } from '#shared/words'
import { allPlans, bookingsIn } from '../bookings'
import type { Saga } from '../saga'

/** What an import does to the saga's date, and to its plans. */

const LOGGED = 'to'

/** Whether anything has been planned or closed. A log that has moved the saga on has closed nothing. */
export const isUnderWay = (saga: Saga): boolean =>
  saga.info.current > Math.max(saga.info.start, saga.undated('logged').get(LOGGED) ?? 0) ||
  allPlans(saga).length > 0 ||
  saga.undated('laterRoutines').size > 0 ||
  saga.store.all(routines).length > 0

export const markLogged = (saga: Saga): void => {
  const { start, current } = saga.info
  if (current > start && saga.undated('logged').get(LOGGED) !== current)
    saga.setUndated('logged', LOGGED, current)
}

/** Two activities are the same season's work if they are of one kind, about one thing. */
export const workKey = (activity: Activity): string => {
  const about =
    activity.kind === 'other'
      ? `${folded(activity.title)} ${activity.shares.map(({ subject }) => subject)}`
      : activity.kind === 'read'
        ? activity.book
        : 'shares' in activity
          ? activity.shares.map(({ subject }) => subject)
          : ''
  return `${activity.kind} ${about}`
}

/** A plan that the log has passed, or whose season it has filled, is put off until its people are next free. */
const putOff = (saga: Saga, firstNew: number): string[] => {
  const { journal, store } = saga
  const { current } = saga.info
  let [later, played] = [0, 0]
  for (const plan of allPlans(saga)) {
    const people = peopleIn(plan.activity)
    const instead = journal
      .wholes(journal.between(plan.season, plan.season).filter((head) => head.id >= firstNew))
      .flatMap(({ input }) =>
        isActivity(input) && peopleIn(input).some((who) => people.includes(who)) ? input : [],
      )
    if (plan.season >= current && !instead.length) continue
    if (instead.some((activity) => workKey(activity) === workKey(plan.activity))) {
      store.remove(plans, [plan.id])
      played++
      continue
    }
    let season = Math.max(current, plan.season)
    while (
      bookingsIn(saga, season).some(({ activity }) => peopleIn(activity).some((who) => people.includes(who)))
    )
      season++
    store.put(plans, [{ ...plan, season }])
    later++
  }
  return [
    ...(played ? [`${counted(played, 'plan was', 'plans were')} carried out, by the log.`] : []),
    ...(later
      ? [
          `${counted(later, 'plan is', 'plans are')} put off to the next free season, since the log has passed or filled the one planned.`,
        ]
      : []),
  ]
}

/** Moves the saga on to a log's last row. The seasons between are not played. */
export const moveOn = (saga: Saga, to: Season, firstNew: number): string[] => {
  const from = saga.info.current
  if (to <= from) return putOff(saga, firstNew)
  saga.update({ current: to })
  const years = yearOf(to) - yearOf(from)
  const ends = years
    ? ` It passes the end of ${counted(years, 'year')} with no aging or harvest, which stand as owed on the Overview.`
    : ''
  return [
    `The saga moves on from ${saga.label(from)} to ${saga.label(to)}, the date of the last row, with no routines in between.${ends}`,
    ...putOff(saga, firstNew),
  ]
}

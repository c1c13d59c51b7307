import { plans } from '#db/schema'
import { leaving, peopleIn } from '#rules/engine/participants'
import { withSeasons, type State } from '#rules/engine/state'
import { type Due, stillDue } from '#rules/game/seasons/due'
import type { Activity } from '#shared/activities'
import { type Entry, isActivity, PHASE, type Plan } from '#shared/entry'
import type { Season } from '#shared/season'
import { numbered } from './numbering'
import { usualIn } from './routines'
import type { Saga } from './saga'

/** Who is down for what in a season. A booking is an entry once it is played, and a plan until then. */

export type ActivityEntry = Entry & { input: Activity }

export const playedIn = ({ journal }: Saga, season: Season): ActivityEntry[] =>
  journal
    .wholes(journal.between(season, season).filter(({ phase }) => phase === PHASE.activities))
    .filter((entry): entry is ActivityEntry => isActivity(entry.input))

export const plansIn = ({ store }: Saga, season: Season): Plan[] => store.where(plans, 'season', season)

/** The earliest first, and within a season in the order in which they were made. */
export const allPlans = ({ store }: Saga): Plan[] =>
  store.all(plans).sort((a, b) => a.season - b.season || a.id - b.id)

export const bookingsIn = (saga: Saga, season: Season): Plan[] => [
  ...playedIn(saga, season).map(({ id, input, dice }) => ({ id, season, activity: input, dice })),
  ...plansIn(saga, season),
]

export const cancel = (saga: Saga, id: number): void => {
  if (saga.journal.head(id)) saga.journal.remove([id])
  else saga.store.remove(plans, [id])
}

/** Plans a season that is still open, and enters one that is closed or already played. */
export const book = (saga: Saga, booking: Plan): void => {
  const { activity, ...recording } = booking
  if (booking.season < saga.info.current || saga.journal.head(booking.id))
    return void saga.record(activity, recording)
  const [was] = saga.store.some(plans, [booking.id])
  saga.store.put(plans, [{ ...booking, activity: numbered(activity, was?.activity) }])
}

/** Takes someone out of a booking. What cannot go on without them is cancelled. */
export const release = (saga: Saga, booking: Plan, who: string): void => {
  const activity = leaving(booking.activity, who)
  if (!activity) cancel(saga, booking.id)
  else if (activity !== booking.activity) book(saga, { ...booking, activity })
}

/** Books a person's season, and takes them out of whatever else it held. */
export const fill = (saga: Saga, booking: Plan, who: string): void => {
  for (const other of bookingsIn(saga, booking.season)) if (other.id !== booking.id) release(saga, other, who)
  book(saga, booking)
}

/** What an open season has still to play: its plans, then the routines of whoever is left. */
export const dueIn = (saga: Saga, state: State, season: Season, played: readonly Activity[]): Due[] => {
  const people = withSeasons(state).map(({ id }) => id)
  return stillDue(state, plansIn(saga, season), usualIn(saga, season, people), played)
}

export const busyIn = (saga: Saga, season: Season): Set<string> =>
  new Set(bookingsIn(saga, season).flatMap(({ activity }) => peopleIn(activity)))

export const freeAfter = (saga: Saga, who: string, after: Season, count: number): Season[] => {
  const free: Season[] = []
  for (let season = after + 1; free.length < count; season++)
    if (!busyIn(saga, season).has(who)) free.push(season)
  return free
}

import type { Outlook } from '#rules/planning/goals/projection'
import type { Activity } from '#shared/activities'
import { PHASE } from '#shared/entry'
import { placeInYear, type Season, yearOf } from '#shared/season'
import { allPlans } from '../bookings'
import { dueKey, settledIn, waiverFor } from '../owed/settled'
import { laterRoutines, routinesIn } from '../routines'
import { Run } from '../run'
import type { Saga } from '../saga'

/** The saga's open seasons, as the planner takes them. It holds until the saga changes. */
export const outlookOf = (saga: Saga): Outlook => {
  const { current, nextId } = saga.info
  const { journal } = saga
  const ahead = journal.heads.slice(journal.indexOf({ season: current, phase: PHASE.activities, id: 0 }))
  const lastYear = yearOf(ahead.at(-1)?.season ?? current)
  const settled = new Map<number, Set<string>>()
  const starts = [current, ...laterRoutines(saga).map(({ from }) => from)].filter((from) => from >= current)
  const years = starts.map((from) => {
    const routines = [...routinesIn(saga, from).values()]
    return {
      from,
      seasons: [0, 1, 2, 3].map((place) =>
        routines.flatMap((one): Activity[] | Activity => one[place] ?? []),
      ),
    }
  })
  return {
    world: new Run(saga).opening(current),
    nextId,
    plans: allPlans(saga),
    entered: journal.wholes(ahead),
    routines: (season: Season) =>
      years.findLast(({ from }) => from <= season)?.seasons[placeInYear(season)] ?? [],
    isSettled(input, season) {
      const year = yearOf(season)
      const due = year <= lastYear && waiverFor(input)
      if (!due) return false
      if (!settled.has(year)) settled.set(year, settledIn(journal, year))
      return settled.get(year)?.has(dueKey(due)) ?? false
    },
  }
}

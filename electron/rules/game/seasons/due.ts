import { keeping, peopleIn } from '#rules/engine/participants'
import { livingIn, type State } from '#rules/engine/state'
import type { Activity } from '#shared/activities'
import type { Plan } from '#shared/entry'

/** A routine's season has no id. */
export type Due = Pick<Plan, 'activity' | 'dice'> & { id: number | null }

/** What an open season has still to play beside what is `played`: its plans, then the routines of whoever is left. */
export const stillDue = (
  state: State,
  plans: readonly Plan[],
  routines: readonly Activity[],
  played: readonly Activity[],
): Due[] => {
  const busy = new Set(played.flatMap(peopleIn))
  const living = livingIn(state)
  const free = (id: string): boolean => living(id) && !busy.has(id)
  const due = plans.flatMap((plan): Due[] => {
    const activity = keeping(plan.activity, free)
    return activity ? [{ ...plan, activity }] : []
  })
  for (const who of due.flatMap(({ activity }) => peopleIn(activity))) busy.add(who)
  // A standing class comes before its pupils' own routines.
  for (const routine of routines.toSorted((a, b) => peopleIn(b).length - peopleIn(a).length)) {
    const activity = keeping(routine, free)
    if (!activity) continue
    due.push({ id: null, activity, dice: {} })
    for (const who of peopleIn(activity)) busy.add(who)
  }
  return due
}

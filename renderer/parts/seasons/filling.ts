import type { Activity } from '#shared/activities'
import type { Dice } from '#shared/dice'
import type { Season } from '#shared/season'
import type { FilledCell } from '#shared/views/seasons'

/** One person's season, as it goes to `seasons.fill`. */
export interface Filling {
  who: string
  season: Season
  activity: Activity
  dice?: Dice
  replaces?: number | null
  seasons?: number
}

/** The most seasons of one piece of work that are planned at a stroke. */
export const MOST_SEASONS = 100

export const fillingOf = (who: string, { season, activity, dice, id }: FilledCell): Filling => ({
  who,
  season,
  activity,
  dice,
  replaces: id,
})

/** The activity with one more person in it, if it is of a kind that is shared. */
const joinedBy = (activity: Activity, who: string, like: string): Activity | undefined => {
  if (activity.who === who) return activity
  if ('pupils' in activity) return { ...activity, pupils: [...new Set([...activity.pupils, who])] }
  if ('assistants' in activity && activity.who !== like)
    return { ...activity, assistants: [...new Set([...activity.assistants, who])] }
  if (activity.kind !== 'adventure') return undefined
  const shares = [activity, ...activity.others].find((one) => one.who === like)?.shares ?? []
  return { ...activity, others: [...activity.others.filter((one) => one.who !== who), { who, shares }] }
}

/** The activity with someone else in a person's place, and their own vis in place of that person's. */
const swapped = (activity: Activity, from: string, to: string): Activity => {
  const swap = (id: string): string => (id === from ? to : id === to ? from : id)
  const copy = { ...activity, who: swap(activity.who) }
  if ('store' in copy) copy.store = swap(copy.store)
  if ('pupils' in copy) copy.pupils = copy.pupils.map(swap)
  if ('assistants' in copy) copy.assistants = activity.who === from ? [] : copy.assistants.map(swap)
  if ('others' in copy) copy.others = copy.others.map((one) => ({ ...one, who: swap(one.who) }))
  return copy
}

const TIME_LOST = ['daysLost', 'monthsLost', 'helpLost', 'inPlaceOf']

/** Time that was lost in one season is not lost again in another. */
const afresh = (activity: Activity): Activity =>
  Object.fromEntries(Object.entries(activity).filter(([field]) => !TIME_LOST.includes(field))) as Activity

/** Within its own season, a pasted lesson or adventure is joined. Anything else is done again. */
export const pasted = (copied: Filling, who: string, season: Season): Filling => {
  if (copied.who === who)
    return { who, season, activity: season === copied.season ? copied.activity : afresh(copied.activity) }
  const joined = season === copied.season && joinedBy(copied.activity, who, copied.who)
  return joined
    ? { who, season, activity: joined, replaces: copied.replaces }
    : { who, season, activity: swapped(afresh(copied.activity), copied.who, who) }
}

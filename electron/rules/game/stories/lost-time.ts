import { absencePenalty } from '#rules/game/laboratory/lab-total'
import { Activity } from '#shared/activities'
import { MONTH_DAYS } from '#shared/topics/casting'

const takes = (activity: Activity, field: string): boolean =>
  Activity.options.some(({ shape }) => shape.kind.value === activity.kind && field in shape)

/** The work is theirs if they lead it or are its only pupil. Others' work goes on without them. */
export const isOwnWork = (activity: Activity, who: string): boolean =>
  activity.who === who || ('pupils' in activity && activity.pupils.every((pupil) => pupil === who))

/** Lab work counts the days lost, and study the full months. Negative days give time back. */
export const withTimeLost = (activity: Activity, days: number): Activity => {
  const [field, by, most] = takes(activity, 'daysLost')
    ? (['daysLost', days, 90] as const)
    : (['monthsLost', Math.trunc(days / MONTH_DAYS), 3] as const)
  if (!by || !takes(activity, field)) return activity
  const lost = (activity as Partial<Record<typeof field, number>>)[field] ?? 0
  return { ...activity, [field]: Math.min(most, Math.max(0, lost + by)) || undefined }
}

/** Whether these days would tell on the work, and it counts no lost time yet. */
export const ignoresTimeLost = (activity: Activity, days: number): boolean =>
  absencePenalty(days) !== 0 &&
  !('daysLost' in activity && activity.daysLost !== undefined) &&
  !('monthsLost' in activity && activity.monthsLost !== undefined) &&
  withTimeLost(activity, days) !== activity

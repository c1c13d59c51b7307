import type { Activity, ActivityKind, ActivityOf } from '#shared/activities'
import { FEATURE_ACTIVITY_RULES } from '../features'
import type { ActivityRule } from './activity'
import { adventure } from './adventure'
import { copy } from './copy'
import { teach, train } from './lessons'
import { other } from './other'
import { practice, work, worship } from './own-efforts'
import { read } from './read'
import { studyVis } from './study-vis'
import { write } from './write'

export const ACTIVITIES: { [Kind in ActivityKind]: ActivityRule<ActivityOf<Kind>> } = {
  read,
  studyVis,
  teach,
  train,
  practice,
  work,
  worship,
  adventure,
  write,
  copy,
  ...FEATURE_ACTIVITY_RULES,
  other,
}

export const ruleOf = (activity: Activity): ActivityRule<Activity> => ACTIVITIES[activity.kind]

/** Everyone whose season it takes, the leader first. */
export const peopleIn = (activity: Activity): string[] => [
  ...new Set([
    activity.who,
    ...('assistants' in activity ? activity.assistants : []),
    ...(ruleOf(activity).others?.(activity) ?? []),
  ]),
]

/** The activity once someone has left it; null if it cannot go on without them. */
export const leaving = (activity: Activity, who: string): Activity | null => {
  if (!peopleIn(activity).includes(who)) return activity
  if (activity.who === who && activity.kind !== 'adventure') return null
  const rest =
    'assistants' in activity
      ? { ...activity, assistants: activity.assistants.filter((id) => id !== who) }
      : activity
  const { without } = ruleOf(rest)
  return without ? without(rest, who) : rest
}

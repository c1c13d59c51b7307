import type { Activity } from '#shared/activities'
import type { Input } from '#shared/entry'
import { takesMystagogue } from '#shared/initiation'

/** An activity takes the season of its `who`, and of everyone in a field with one of the names below. */

/** Whoever leads an Initiation, which need not take their season. */
export const mystagogueIn = (input: Input): string[] =>
  'mystagogue' in input && input.mystagogue ? [input.mystagogue] : []

/** Everyone whose season it takes, the leader first. */
export const peopleIn = (activity: Activity): string[] => {
  const people = [activity.who]
  if ('assistants' in activity) people.push(...activity.assistants)
  if ('partners' in activity) people.push(...activity.partners)
  if ('pupils' in activity) people.push(...activity.pupils)
  if ('recipient' in activity && activity.recipient) people.push(activity.recipient)
  if ('others' in activity) people.push(...activity.others.map(({ who }) => who))
  if (activity.kind === 'initiate' && takesMystagogue(activity)) people.push(...mystagogueIn(activity))
  return people.length > 1 ? [...new Set(people)] : people
}

/** The activity once someone has left it; null if it cannot go on without them. */
export const leaving = (activity: Activity, who: string): Activity | null => {
  if (!peopleIn(activity).includes(who)) return activity
  if ('others' in activity) {
    const party = [{ who: activity.who, shares: activity.shares }, ...activity.others]
    const [first, ...others] = party.filter((one) => one.who !== who)
    return first ? { ...activity, ...first, others } : null
  }
  if (
    activity.who === who ||
    'mystagogue' in activity ||
    ('recipient' in activity && activity.recipient === who)
  )
    return null
  const rest = { ...activity }
  const stays = (id: string): boolean => id !== who
  if ('assistants' in rest) rest.assistants = rest.assistants.filter(stays)
  if ('partners' in rest) rest.partners = rest.partners.filter(stays)
  if ('pupils' in rest) rest.pupils = rest.pupils.filter(stays)
  return 'pupils' in rest && !rest.pupils.length ? null : rest
}

export const keeping = (activity: Activity, stays: (who: string) => boolean): Activity | null =>
  peopleIn(activity).reduce<Activity | null>(
    (rest, who) => (rest && !stays(who) ? leaving(rest, who) : rest),
    activity,
  )

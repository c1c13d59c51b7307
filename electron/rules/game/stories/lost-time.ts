import { peopleIn } from '#rules/engine/participants'
import { typedFor } from '#rules/game/characters/lost-time'
import type { Activity } from '#shared/activities'
import type { Effect } from '#shared/effects'
import type { Season } from '#shared/season'
import type { Part, Tale } from '#shared/topics/stories'

/** Only those who keep their season's work lose days of it. */
export const daysLostIn = ({ takes, dies, daysLost }: Part): number =>
  takes === 'study' && !dies ? daysLost : 0

/** The days that a story takes from someone. With none, it takes back any that they hold. */
export const timeAway = (story: number, from: Season, who: string, days: number): Effect => ({
  op: 'hold',
  who,
  put: { list: 'absences', key: `a${story}`, value: days ? { cause: 'A story', from, days, story } : null },
})

export const timeTakenBy = (story: number, season: Season, party: readonly Part[]): Effect[] =>
  party.filter(daysLostIn).map((part) => timeAway(story, season, part.who, daysLostIn(part)))

/**
 * A figure that is typed once stories have taken time stands in their place. One that was there before
 * them, on the work that this replaces, is time lost besides.
 */
export const withTypedTime = (
  activity: Activity,
  told: readonly { id: number; input: Tale }[],
  was?: Activity,
): Activity => {
  const typed = peopleIn(activity).filter((who) => typedFor(activity, who) !== undefined)
  const isRetyped = typed.some((who) => typedFor(activity, who) !== (was && typedFor(was, who)))
  const stories = told.filter(({ input }) =>
    input.party.some((part) => typed.includes(part.who) && daysLostIn(part)),
  )
  const kept = (typed.length && was && 'inPlaceOf' in was && was.inPlaceOf) || []
  const inPlaceOf = isRetyped ? stories.map(({ id }) => id) : kept
  if (!inPlaceOf.length && !('inPlaceOf' in activity)) return activity
  return { ...activity, inPlaceOf: inPlaceOf.length ? inPlaceOf : undefined } as Activity
}

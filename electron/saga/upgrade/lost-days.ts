import { DiceRoller } from '#rules/engine/dice'
import { peopleIn } from '#rules/engine/participants'
import { tryResolve } from '#rules/engine/resolve'
import { fork } from '#rules/engine/state'
import { applyTimeLost, typedFor } from '#rules/game/characters/lost-time'
import { daysLostIn, timeTakenBy } from '#rules/game/stories/lost-time'
import { Activity } from '#shared/activities'
import { isActivity } from '#shared/entry'
import { sameData } from '#shared/same-data'
import type { Season } from '#shared/season'
import { MONTH_DAYS } from '#shared/topics/casting'
import type { Archive } from '../archive-schema'
import type { Told } from '../timeline/story-parts'
import type { Conversion } from './conversion'

const takes = (work: Activity, field: string): boolean =>
  Activity.options.some(({ shape }) => shape.kind.value === work.kind && field in shape)

const fieldOf = (work: Activity): string => (takes(work, 'daysLost') ? 'daysLost' : 'monthsLost')

/** Format 1 copied a story's days into the work that someone led, or in which they were the only pupil. */
const copiedInto = (work: Activity, stories: readonly Told[]): number => {
  const isOwn = (who: string): boolean =>
    work.who === who || ('pupils' in work && work.pupils.every((pupil) => pupil === who))
  return stories
    .map(({ input }) => Math.max(0, ...input.party.filter(({ who }) => isOwn(who)).map(daysLostIn)))
    .reduce((sum, days) => sum + (takes(work, 'daysLost') ? days : Math.trunc(days / MONTH_DAYS)), 0)
}

/** The work with its figures, or none, standing in place of the stories' days. */
const asTyped = (work: Activity, stories: readonly Told[]): Activity =>
  ({
    [fieldOf(work)]: 0,
    ...(takes(work, 'helpLost') && { helpLost: 0 }),
    ...work,
    inPlaceOf: stories.map(({ id }) => id),
  }) as Activity

/** The work without what was copied into it, unless the GM had typed over that. */
const withoutCopy = (work: Activity, stories: readonly Told[]): Activity => {
  const [typed, copied] = [typedFor(work, work.who), copiedInto(work, stories)]
  const most = takes(work, 'daysLost') ? 90 : 3
  const isHelpTyped = 'helpLost' in work && work.helpLost !== undefined
  if (isHelpTyped || (typed !== undefined && typed < Math.min(most, copied))) return asTyped(work, stories)
  return typed && copied ? { ...work, [fieldOf(work)]: Math.max(0, typed - copied) || undefined } : work
}

/** A story's lost days move from the inputs of the season's work to the people. What was played comes out the same. */
export const daysLostByPeople = ({ entries, plans }: Archive): Conversion => {
  const told = new Map<Season, Told[]>()
  for (const entry of entries) {
    const { id, season, input } = entry
    if (input.kind !== 'tale' || !input.party.some(daysLostIn)) continue
    entry.effects.push(...timeTakenBy(id, season, input.party))
    told.set(season, [...(told.get(season) ?? []), { ...entry, input }])
  }
  const storiesFor = (season: Season, work: Activity): Told[] =>
    (told.get(season) ?? []).filter(
      ({ input }) =>
        takes(work, 'inPlaceOf') &&
        input.party.some((part) => daysLostIn(part) && peopleIn(work).includes(part.who)),
    )
  for (const plan of plans) {
    const stories = storiesFor(plan.season, plan.activity)
    if (stories.length) plan.activity = withoutCopy(plan.activity, stories)
  }
  return {
    entry(entry, before) {
      const { id, season, input, dice } = entry
      const stories = isActivity(input) ? storiesFor(season, input) : []
      if (!isActivity(input) || !stories.length) return
      const state = fork(before.state)
      applyTimeLost(state, stories)
      const effectsOf = (work: Activity): unknown =>
        tryResolve(work, { ...before, state, id, dice: new DiceRoller(dice) }).effects
      const [freed, played] = [withoutCopy(input, stories), asTyped(input, stories)]
      entry.input = sameData(effectsOf(freed), effectsOf(played)) ? freed : played
    },
  }
}

import { keeping, peopleIn } from '#rules/engine/participants'
import type { Future, PlanSet } from '#shared/goals'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import type { PlanSetRow } from '#shared/views/goals'
import { alphabetical, folded } from '#shared/words'
import type { Saga } from '../saga'
import { futureOf } from './adopting'

/** Named sets of plans, which are kept beside the real ones and change nothing until one is made real. */

const MOST_SETS = 12

/** The set without those who are no longer in the saga. */
export const withOnly = (set: PlanSet, stays: (who: string) => boolean): PlanSet => ({
  ...set,
  plans: set.plans.flatMap((plan) => {
    const activity = keeping(plan.activity, stays)
    return activity ? { ...plan, activity } : []
  }),
  pursuits: set.pursuits.filter(({ who }) => stays(who)),
})

/** A set as far as it is still to come. */
export const setIn = (saga: Saga, key: string): PlanSet => {
  const set = saga.undated('planSets').get(key)
  if (!set) throw new Refusal('That set of plans is no longer kept.')
  const { current } = saga.info
  return {
    ...set,
    plans: set.plans.filter(({ id, season }) => season >= current && !saga.journal.head(id)),
    pursuits: set.pursuits.filter(({ due }) => due >= current),
  }
}

const isAlike = (a: Future, b: Future): boolean => {
  const [one, other] = [a, b].map(({ plans }) =>
    plans
      .map(({ season, activity, dice }) => ({ season, activity, dice }))
      .sort((x, y) => x.season - y.season || alphabetical(x.activity.who, y.activity.who)),
  )
  return sameData(one, other)
}

export const setsOf = (saga: Saga): PlanSetRow[] => {
  const real = futureOf(saga)
  return [...saga.undated('planSets').keys()]
    .map((key): PlanSetRow => {
      const set = setIn(saga, key)
      const { name, plans } = set
      const people = new Set(plans.flatMap(({ activity }) => peopleIn(activity)))
      return {
        key,
        name,
        plans: plans.length,
        people: [...people].flatMap((id) => saga.profiles.get(id)?.name ?? []).sort(alphabetical),
        last: plans.reduce<number | null>((last, { season }) => Math.max(last ?? 0, season), null),
        isReal: isAlike(set, real),
      }
    })
    .sort((a, b) => alphabetical(a.name, b.name))
}

const isTaken = (saga: Saga, name: string): boolean =>
  [...saga.undated('planSets').values()].some((one) => folded(one.name) === folded(name))

const put = (saga: Saga, set: PlanSet): string => {
  const key = `${saga.takeIds()}`
  saga.setUndated('planSets', key, set)
  return key
}

export const keepSet = (saga: Saga, set: PlanSet): string => {
  if (isTaken(saga, set.name))
    throw new Refusal(`A set is already called "${set.name}". Choose another name.`)
  if (saga.undated('planSets').size >= MOST_SETS)
    throw new Refusal(`${MOST_SETS} sets are kept already. Delete one first.`)
  return put(saga, set)
}

/** Keeps the real plans before another set takes their place, unless a set has them already. */
export const setAside = (saga: Saga, successor: string): void => {
  const real = futureOf(saga)
  if (!real.plans.length || setsOf(saga).some(({ isReal }) => isReal)) return
  const first = `Before ${successor}`.slice(0, 190)
  let name = first
  for (let number = 2; isTaken(saga, name); number++) name = `${first} ${number}`
  put(saga, { ...real, name })
}

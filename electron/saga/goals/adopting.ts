import { plans as plansTable } from '#db/schema'
import { peopleIn } from '#rules/engine/participants'
import { isOwn } from '#rules/planning/goals/availability'
import type { Adoption, Future } from '#shared/goals'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import { allPlans, playedIn } from '../bookings'
import { numbered } from '../numbering'
import type { Saga } from '../saga'

export const futureOf = (saga: Saga): Future => ({
  plans: allPlans(saga),
  pursuits: [...saga.undated('pursuits').values()],
})

/** The future with someone's steps as plans. It reserves their ids, and changes nothing else. */
export const withAdoption = (saga: Saga, future: Future, { ambition, steps }: Adoption): Future => {
  const { who, goals, limits } = ambition
  const { name } = saga.profile(who)
  const givenUp = future.pursuits.filter(
    (one) => one.who === who && (limits.replan || sameData(one.goals, goals)),
  )
  let plans = future.plans.filter(
    ({ id }) => !limits.replan || !givenUp.some((one) => one.plans.includes(id)),
  )
  const ids = new Set(limits.replan ? [] : givenUp.flatMap((one) => one.plans))
  for (const { season, activity } of steps) {
    const people = peopleIn(activity)
    if (season < saga.info.current) throw new Refusal(`${saga.label(season)} is closed by now. Plan again.`)
    if (!people.includes(who)) throw new Refusal(`${name} has no part in the step for ${saga.label(season)}.`)
    for (const id of people) saga.profile(id)
    if (playedIn(saga, season).some(({ input }) => peopleIn(input).includes(who))) continue
    const booked = plans.filter(
      (one) => one.season === season && peopleIn(one.activity).some((id) => people.includes(id)),
    )
    if (booked.some((one) => sameData(one.activity, numbered(activity, one.activity)))) continue
    if (booked.some((one) => !limits.replan || !isOwn(one.activity, who)))
      throw new Refusal(`${saga.label(season)} has been planned in the meantime. Plan again.`)
    const id = saga.takeIds()
    ids.add(id)
    plans = [
      ...plans.filter((one) => !booked.includes(one)),
      { id, season, activity: numbered(activity), dice: {} },
    ]
  }
  const due = Math.max(...steps.map(({ season }) => season))
  const pursuit = { who, goals, limits: { ...limits, replan: undefined }, due, plans: [...ids] }
  return { plans, pursuits: [...future.pursuits.filter((one) => !givenUp.includes(one)), pursuit] }
}

/** Makes a future the saga's own, writing only what differs. */
export const makeReal = (saga: Saga, { plans, pursuits }: Future): void => {
  const before = new Map(allPlans(saga).map((plan) => [plan.id, plan]))
  const kept = new Set(plans.map(({ id }) => id))
  saga.store.remove(
    plansTable,
    [...before.keys()].filter((id) => !kept.has(id)),
  )
  saga.store.put(
    plansTable,
    plans.filter((plan) => !sameData(plan, before.get(plan.id))),
  )
  const held = [...saga.undated('pursuits')]
  for (const [key, one] of held)
    if (!pursuits.some((other) => sameData(one, other))) saga.setUndated('pursuits', key, null)
  for (const one of pursuits)
    if (!held.some(([, other]) => sameData(one, other)))
      saga.setUndated('pursuits', `${one.who} ${saga.takeIds()}`, one)
}

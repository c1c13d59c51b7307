import { peopleIn } from '#rules/engine/participants'
import { ruleOf } from '#rules/engine/topic'
import { sumOf } from '#shared/collections'
import type { Plan } from '#shared/entry'
import type { Season } from '#shared/season'
import { isOwn } from './availability'
import type { Outlook } from './projection'
import { firstRoute, type PlanRequest, type Route, shorten } from './search'

/** Several people's routes, so that no book, helper or pawn is promised twice and nobody bears all the delay. */

const lengthOf = ({ activities, problem }: Route): number =>
  activities?.length ?? problem.availability.horizon + 1

/** The saga with these routes as plans, in place of what they plan over. */
const withRoutes = (outlook: Outlook, routes: readonly Route[]): Outlook => {
  let { nextId } = outlook
  const plans = routes.reduce<readonly Plan[]>(
    (before, { problem: { availability, who }, activities = [] }) => {
      const own = activities.flatMap((chosen, at): Plan | [] => {
        const season = availability.start + at
        const activity = chosen ?? availability.settled(season)
        return activity ? { id: nextId++, season, activity, dice: {} } : []
      })
      const replaced = ({ season, activity }: Plan): boolean =>
        isOwn(activity, who) && own.some((one) => one.season === season)
      return [...before.filter((plan) => !replaced(plan)), ...own]
    },
    outlook.plans,
  )
  return { ...outlook, plans, nextId }
}

/** The books and helpers that a route takes. */
const claimsOf = ({ problem, activities = [] }: Route, { world }: Outlook): Set<string> =>
  new Set(
    activities
      .flatMap((one) => (one ? [...peopleIn(one), ...(ruleOf(world.rules, one).books?.(one) ?? [])] : []))
      .filter((id) => id !== problem.who),
  )

/** The longest delay decides, and then their sum. */
const unfairness = (routes: readonly Route[], alone: readonly Route[]): number => {
  const delays = routes.map((route, at) => Math.max(0, lengthOf(route) - lengthOf(alone[at] as Route)))
  return 10_000 * Math.max(...delays) + sumOf(delays)
}

/**
 * Plans them one after another, with each going first in turn. Then it tries again with whoever is early leaving
 * what the later ones want in some seasons, and taking back afterwards what they have not used.
 */
export function* planTogether(
  requests: readonly PlanRequest[],
  alone: readonly Route[],
  steps: number,
): Generator<void, Route[]> {
  const [{ outlook, meter }] = requests as [PlanRequest]
  const count = requests.length
  const claims = alone.map((route) => claimsOf(route, outlook))
  const others = (routes: readonly (Route | undefined)[], at: number): Outlook =>
    withRoutes(
      outlook,
      routes.filter((route, other): route is Route => route !== undefined && other !== at),
    )
  function* replanned(
    routes: readonly (Route | undefined)[],
    at: number,
    leaves?: PlanRequest['isWithheld'],
  ): Generator<void, Route> {
    const request = requests[at] as PlanRequest
    const isWithheld = (id: string, season: Season): boolean =>
      Boolean(request.isWithheld?.(id, season) || leaves?.(id, season))
    const route = yield* firstRoute({ ...request, outlook: others(routes, at), isWithheld })
    if (route.activities && lengthOf(route) > lengthOf(alone[at] as Route))
      yield* shorten(route, steps / (4 * count))
    return route
  }
  const until = meter.steps + steps
  let best: Route[] | undefined
  for (const takingTurns of [false, true])
    for (let first = 0; first < count; first++) {
      if (best && (!unfairness(best, alone) || meter.steps > until + (takingTurns && !first ? steps : 0)))
        continue
      const order = requests.map((_, at) => (first + at) % count)
      const routes: Route[] = []
      for (const [turn, at] of order.entries()) {
        const rivals = (id: string): number =>
          order.slice(turn + 1).filter((other) => claims[other]?.has(id)).length
        const leaves = (id: string, season: Season): boolean =>
          (season - outlook.world.season + turn) % (rivals(id) + 1) > 0
        const keepsOwn = !turn && !takingTurns
        routes[at] = keepsOwn
          ? (alone[at] as Route)
          : yield* replanned(routes, at, takingTurns ? leaves : undefined)
      }
      for (const at of takingTurns ? order.slice(0, -1) : []) {
        const again = yield* replanned(routes, at)
        if (lengthOf(again) < lengthOf(routes[at] as Route)) routes[at] = again
      }
      if (!best || unfairness(routes, alone) < unfairness(best, alone)) best = routes
    }
  return best ?? []
}

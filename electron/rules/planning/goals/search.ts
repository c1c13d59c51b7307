import type { Activity } from '#shared/activities'
import { type Ambition, MOST_SEASONS } from '#shared/goals'
import type { Season } from '#shared/season'
import { beamSearch } from './beam-search'
import { Estimate } from './estimate'
import { Heuristic } from './heuristic'
import type { Outlook } from './projection'
import { Availability } from './availability'
import { isReached } from './tasks'
import { type Meter, Problem } from './problem'

/** The best that a search has found. */
export interface Route {
  problem: Problem
  heuristic: Heuristic
  /** One for each season, or undefined for a fixed season. The list is missing if no way is known. */
  activities?: (Activity | undefined)[]
  /** No plan takes fewer seasons. */
  atLeast: number
}

export interface PlanRequest {
  outlook: Outlook
  ambition: Ambition
  meter: Meter
  /** The most seasons that a plan may take. */
  within?: number
  isWithheld?(id: string, season: Season): boolean
}

/** Most goals are nearer than this, and looking no further is quicker. */
const FIRST_HORIZON = 52
const WIDENING = 4

/** The first, quick plan: each season takes the choice that looks best. */
export function* firstRoute({
  outlook,
  ambition,
  meter,
  within = MOST_SEASONS,
  isWithheld,
}: PlanRequest): Generator<void, Route> {
  for (let horizon = Math.min(FIRST_HORIZON, within); ; horizon = within) {
    const availability = new Availability(outlook, ambition, horizon, isWithheld)
    for (const entries of availability.lookAhead()) {
      meter.steps += entries + 1
      yield
    }
    const problem = new Problem(availability, meter)
    const heuristic = yield* Heuristic.of(problem)
    if (isReached(outlook.world, ambition.who, problem.requirements))
      return { problem, heuristic, activities: [], atLeast: 0 }
    const end = availability.start + horizon
    const worthTrying = heuristic.isFeasible || horizon === within
    const pass = worthTrying
      ? yield* beamSearch(problem, { heuristic, width: 1, end, steps: Infinity })
      : undefined
    if (pass?.found || horizon === within) return { problem, heuristic, activities: pass?.found, atLeast: 1 }
  }
}

/** Something is entered ahead that could make a season in the middle better than the first and the last. */
const changesMidway = ({ availability, who }: Problem, end: Season): boolean =>
  availability.projection.outlook.entered.some(
    ({ season, effects }) =>
      season < end &&
      effects.some((one) => {
        if (one.op === 'register') return one.put.list === 'rules' || one.put.list === 'labs'
        if (one.op === 'hold') return one.who === who && one.put.list !== 'read'
        return one.op === 'covenant' || one.op === 'edit' || (one.op === 'count' && one.who === who)
      }),
  )

/** A familiar may help with later work, and so may a spell or an effect with an enchantment. */
const helpEachOther = ({ availability }: Problem): boolean => {
  const works = availability.ambition.goals.filter(({ kind }) => kind !== 'score' && kind !== 'apprentice')
  return works.length > 1 && works.some(({ kind }) => kind === 'familiar' || kind === 'enchantment')
}

function* boundFor(problem: Problem, end: Season): Generator<void, Estimate | undefined> {
  if (changesMidway(problem, end) || helpEachOther(problem)) return undefined
  const bound = new Estimate(problem, end, true)
  const last = problem.atBest(end - 1)
  const absent = last.state.characters.get(problem.who)?.absences.size
  yield* bound.prepare(
    problem.dependsOnAge || absent ? [last, { ...last, season: problem.start.season }] : [last],
  )
  return bound
}

/** Looks for a shorter plan, more and more widely, until none can exist or the steps are used up. It changes `route`. */
export function* shorten(route: Route, allowed: number): Generator<void> {
  const { problem } = route
  const { availability, meter, start } = problem
  const steps = meter.steps + allowed
  let [width, trusted] = [WIDENING, true]
  let tools: { end: Season; bound?: Estimate; heuristic: Heuristic } | undefined
  for (;;) {
    const most = route.activities ? route.activities.length - 1 : availability.horizon
    if (route.atLeast > most || meter.steps > steps) return
    const end = start.season + most
    if (tools?.end !== end) {
      const bound: Estimate | undefined = trusted ? yield* boundFor(problem, end) : undefined
      const needed = bound?.least(start).seasons ?? 0
      const last = needed ? (availability.usable(start.season, end)[needed - 1] ?? end) : start.season
      route.atLeast = Math.max(route.atLeast, last - start.season + 1)
      if (route.atLeast > most) return
      const heuristic: Heuristic = route.activities ? yield* Heuristic.of(problem, end) : route.heuristic
      tools = { end, bound, heuristic: heuristic.isFeasible ? heuristic : route.heuristic }
    }
    const before = meter.steps
    const pass = yield* beamSearch(problem, { ...tools, width, steps })
    route.activities = pass.found ?? route.activities
    if (pass.boundBroken) [trusted, tools, route.atLeast] = [false, undefined, 1]
    else
      route.atLeast = Math.max(route.atLeast, Math.min(pass.exhaustiveBelow, pass.found?.length ?? Infinity))
    if (pass.found || pass.boundBroken) continue
    const affordable = (width * (steps - meter.steps)) / (meter.steps - before)
    if (affordable < 1.5 * width) return
    width = Math.floor(Math.min(WIDENING * width, affordable))
  }
}

export const isProven = ({ activities, atLeast, problem }: Route): boolean =>
  atLeast >= (activities?.length ?? problem.availability.horizon + 1)

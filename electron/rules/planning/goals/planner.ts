import { characterIn, isAlive } from '#rules/engine/state'
import type { Ambition } from '#shared/goals'
import { Refusal } from '#shared/refusal'
import type { Course, Planning } from '#shared/views/goals'
import { courseOf } from './course'
import type { Outlook } from './projection'
import { bestPurchase } from './purchases'
import { type PlanRequest, firstRoute, type Route, shorten } from './search'
import { planTogether } from './several-people'
import type { Meter } from './problem'

/** The steps given to shortening plans. They take about five seconds. */
const STEPS = 12_000
/** About how many steps it then takes to try out purchases. */
const PURCHASE_STEPS = 6000

/** A search for the quickest way to some people's goals, done a few steps at a time. The same saga gives the same plan. */
export class Planner {
  private readonly meter: Meter = { steps: 0 }
  private readonly work: Generator<void>
  private courses: Course[] = []
  private finished = false

  constructor(
    outlook: Outlook,
    ambitions: readonly Ambition[],
    private readonly steps = STEPS,
  ) {
    const people = ambitions.map(({ who }) => characterIn(outlook.world.state, who))
    for (const who of people) {
      if (!isAlive(who)) throw new Refusal(`${who.name} is dead.`)
      if (who.facts.offStage) throw new Refusal(`${who.name} is off stage, and has no seasons to plan.`)
      if (people.indexOf(who) !== people.lastIndexOf(who)) throw new Refusal(`${who.name} is named twice.`)
    }
    // Those who are planned together need their seasons for themselves.
    const isWithheld = (id: string): boolean => ambitions.some(({ who }) => who === id)
    this.work = this.search(
      ambitions.map((ambition) => ({ outlook, ambition, meter: this.meter, isWithheld })),
    )
  }

  /** Goes on for so many steps, or until there is a better plan to show. */
  advance(steps: number): Planning {
    const [until, shown] = [this.meter.steps + steps, this.courses]
    while (!this.finished && this.meter.steps < until && this.courses === shown)
      this.finished = Boolean(this.work.next().done)
    const { finished, courses } = this
    const expected = (this.steps + PURCHASE_STEPS) * (courses.length > 1 ? 2 : 1)
    return { finished, courses, progress: finished ? 1 : Math.min(0.99, this.meter.steps / expected) }
  }

  finish(): Course[] {
    while (!this.advance(Infinity).finished);
    return this.courses
  }

  private *search(requests: readonly PlanRequest[]): Generator<void> {
    const alone: Route[] = []
    for (const request of requests) alone.push(yield* firstRoute(request))
    const [only] = alone.length === 1 ? alone : []
    if (only?.activities) this.courses = [courseOf(only)]
    if (!only) this.show(yield* planTogether(requests, alone, 0), alone)
    for (const route of alone) {
      let { activities } = route
      const shortening = shorten(route, this.steps / alone.length / (activities ? 1 : 4))
      while (!shortening.next().done) {
        if (only && route.activities !== activities) this.courses = [courseOf(route)]
        activities = route.activities
        yield
      }
    }
    const routes = only ? alone : yield* planTogether(requests, alone, this.steps)
    this.show(routes, alone)
    for (const [at, route] of routes.entries()) {
      const { outlook } = route.problem.availability
      const purchase = yield* bestPurchase({ ...(requests[at] as PlanRequest), outlook }, route)
      if (purchase) this.courses = this.courses.with(at, { ...(this.courses[at] as Course), purchase })
    }
  }

  /** Among several, a plan is proven only if it is as short as any that its person could have alone. */
  private show(routes: readonly Route[], alone: readonly Route[]): void {
    this.courses = routes.map((route, at) => {
      const { atLeast, activities } = alone[at] as Route
      const course = courseOf({ ...route, atLeast })
      if (routes.length === 1 || !activities) return course
      const why = 'The others who are planned with this one take the vis, books or helpers that it needs.'
      return { ...course, alone: activities.length, ...(!course.reachable && { why }) }
    })
  }
}

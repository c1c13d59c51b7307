import { comparePlans } from '#rules/planning/goals/compare-plans'
import { Planner } from '#rules/planning/goals/planner'
import { titleOf } from '#rules/planning/goals/tasks'
import { parseGoal } from '#rules/planning/goals/parse-goal'
import type { goals } from '#shared/contract/goals'
import { type Adoption, type Future, MOST_SEASONS, type PlanSet } from '#shared/goals'
import { Refusal } from '#shared/refusal'
import { listed } from '#shared/words'
import { canonical } from '../canonical'
import { futureOf, makeReal, withAdoption } from '../goals/adopting'
import { outlookOf } from '../goals/outlook'
import { keepSet, setAside, setIn, setsOf } from '../goals/plan-sets'
import { pursuitsOf } from '../goals/pursuits'
import type { Saga } from '../saga'
import { done, type Handlers } from './handler'

/** One call takes so many steps, which is short enough for other calls to come between. */
const STEPS_A_CALL = 250

/** The search that is under way. It begins afresh if the question or the saga has changed. */
const UNDER_WAY = new WeakMap<Saga, { asked: string; planner: Planner }>()

const futureWith = (saga: Saga, courses: readonly Adoption[]): Future =>
  courses.reduce((future, course) => withAdoption(saga, future, course), futureOf(saga))

export const goalHandlers: Handlers<typeof goals> = {
  'goals.read': (saga, { text }) => {
    const goal = parseGoal(saga.at(), text)
    return { goal, title: titleOf(goal) }
  },
  'goals.check': (_, { goal }) => ({ goal, title: titleOf(goal) }),
  'goals.work': (saga, { ambitions }) => {
    const asked = canonical([saga.revision, ambitions])
    const kept = UNDER_WAY.get(saga)
    // A search that fails halfway is not built on.
    UNDER_WAY.delete(saga)
    const planner = kept?.asked === asked ? kept.planner : new Planner(outlookOf(saga), ambitions)
    const planning = planner.advance(STEPS_A_CALL)
    UNDER_WAY.set(saga, { asked, planner })
    return planning
  },
  'goals.adopt': (saga, { courses }) => {
    makeReal(saga, futureWith(saga, courses))
    return done(
      `adopt the plan for ${listed(courses.map(({ ambition }) => saga.profile(ambition.who).name))}`,
    )
  },
  'goals.list': (saga) => pursuitsOf(saga),
  'goals.drop': (saga, { key }) => {
    const pursuit = saga.undated('pursuits').get(key)
    if (!pursuit) throw new Refusal('That goal is no longer watched.')
    saga.setUndated('pursuits', key, null)
    return done(`stop watching ${saga.profile(pursuit.who).name}’s goal`)
  },
  'planSets.list': setsOf,
  'planSets.keep': (saga, { name, courses }) => ({
    label: `keep the plans as “${name}”`,
    value: { key: keepSet(saga, { ...futureWith(saga, courses), name }) },
  }),
  'planSets.compare': (saga, { first, second, season }) => {
    const { current } = saga.info
    if (season < current)
      throw new Refusal(`${saga.label(season)} is closed. Choose ${saga.label(current)} or later.`)
    if (season >= current + MOST_SEASONS)
      throw new Refusal(`Plans are compared for up to ${MOST_SEASONS / 4} years ahead.`)
    const outlook = outlookOf(saga)
    const named = (key: string | null): Pick<PlanSet, 'name' | 'plans'> =>
      key === null ? { ...futureOf(saga), name: 'The real plans' } : setIn(saga, key)
    const [a, b] = [named(first), named(second)]
    return {
      names: [a.name, b.name],
      ...comparePlans({ ...outlook, plans: a.plans }, { ...outlook, plans: b.plans }, season),
    }
  },
  'planSets.use': (saga, { key }) => {
    const set = setIn(saga, key)
    setAside(saga, set.name)
    makeReal(saga, set)
    return done(`make “${set.name}” the real plans`)
  },
  'planSets.remove': (saga, { key }) => {
    const { name } = setIn(saga, key)
    saga.setUndated('planSets', key, null)
    return done(`delete the set of plans “${name}”`)
  },
}

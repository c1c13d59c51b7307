import { Planner } from '#rules/planning/goals/planner'
import { titleOf } from '#rules/planning/goals/tasks'
import { goalTyped } from '#rules/planning/goals/typed'
import type { goals } from '#shared/contract/goals'
import { Refusal } from '#shared/refusal'
import { listed } from '#shared/words'
import { canonical } from '../canonical'
import { futureOf, realise, withAdoption } from '../goals/adopting'
import { outlookOf } from '../goals/outlook'
import { pursuitsOf } from '../goals/pursuits'
import type { Saga } from '../saga'
import { done, type Handlers } from './handler'

/** One call takes so many steps, which is short enough for other calls to come between. */
const STEPS_A_CALL = 250

/** The search that is under way. It begins afresh if the question or the saga has changed. */
const UNDER_WAY = new WeakMap<Saga, { asked: string; planner: Planner }>()

export const goalHandlers: Handlers<typeof goals> = {
  'goals.read': (saga, { text }) => {
    const goal = goalTyped(saga.at(), text)
    return { goal, title: titleOf(goal) }
  },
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
    realise(
      saga,
      courses.reduce((future, course) => withAdoption(saga, future, course), futureOf(saga)),
    )
    return done(
      `adopt the plan for ${listed(courses.map(({ ambition }) => saga.profile(ambition.who).name))}`,
    )
  },
  'goals.list': pursuitsOf,
  'goals.drop': (saga, { key }) => {
    const pursuit = saga.undated('pursuits').get(key)
    if (!pursuit) throw new Refusal('That goal is no longer watched.')
    saga.setUndated('pursuits', key, null)
    return done(`stop watching ${saga.profile(pursuit.who).name}’s goal`)
  },
}

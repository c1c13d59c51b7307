import { GAME } from '#rules/assemble'
import { Sandbox } from '#rules/game/sandbox'
import { Planner } from '#rules/planning/goals/planner'
import { parseGoal } from '#rules/planning/goals/parse-goal'
import { Activity } from '#shared/activities'
import { Ambition } from '#shared/goals'

export const covenant = (setting = {}) => new Sandbox(GAME, { aura: 3, ...setting })

/** `plans` are `[seasons from now, activity]`. */
export const outlookOf = (box, plans = [], routines = () => []) => ({
  world: box.world,
  nextId: 1000,
  plans: plans.map(([after, activity], at) => ({
    id: 500 + at,
    season: box.season + after,
    activity: Activity.parse(activity),
    dice: {},
  })),
  entered: [],
  routines,
  isSettled: () => false,
})

export const ambitionOf = (box, who, goals, more = {}) =>
  Ambition.parse({
    who,
    goals: goals.map((goal) => (typeof goal === 'string' ? parseGoal(box.world, goal) : goal)),
    ...more,
  })

/** The course of the maga, whose goals may be given as typed. */
export const plan = (box, goals, { plans, routines, steps, ...more } = {}) =>
  new Planner(outlookOf(box, plans, routines), [ambitionOf(box, 'Maga', goals, more)], steps).finish()[0]

export const titles = ({ steps }) => steps.map(({ title }) => title)

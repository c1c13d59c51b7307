import { z } from 'zod'
import { Name } from '../fields'
import { Season } from '../season'
import { Adoption, Ambition, Goal } from '../goals'
import type { Comparison, Planning, PlanSetRow, PursuitView } from '../views/goals'
import { command, query } from './spec'

export const MOST_TOGETHER = 8

const Key = z.string().max(100)

export const goals = {
  /** Reads a goal as it is typed, such as "Creo 15" or "spell Pilum of Fire". */
  'goals.read': query<{ goal: Goal; title: string }>()(z.object({ text: z.string().max(300) })),
  /** The same for a goal that was made in a form. */
  'goals.check': query<{ goal: Goal; title: string }>()(z.object({ goal: Goal })),
  /** Searches a little further, and answers with the best so far. Call it again until it has `finished`. */
  'goals.work': query<Planning>()(z.object({ ambitions: z.array(Ambition).min(1).max(MOST_TOGETHER) })),
  /** Makes the steps plans, and watches the goals. */
  'goals.adopt': command()(z.object({ courses: z.array(Adoption).min(1).max(MOST_TOGETHER) })),
  'goals.list': query<PursuitView[]>()(z.object({})),
  /** Stops watching a goal. Its plans stay. */
  'goals.drop': command()(z.object({ key: Key })),
  'planSets.list': query<PlanSetRow[]>()(z.object({})),
  /** Keeps the real plans under a name, as they are or as they would be with these courses adopted. */
  'planSets.keep': command<{ key: string }>()(
    z.object({ name: Name, courses: z.array(Adoption).max(MOST_TOGETHER).default([]) }),
  ),
  /** Two sets at the end of a season. Null stands for the real plans. */
  'planSets.compare': query<Comparison>()(
    z.object({ first: Key.nullable(), second: Key.nullable(), season: Season }),
  ),
  /** Makes a set the real plans. Those that it replaces are kept as a set. */
  'planSets.use': command()(z.object({ key: Key })),
  'planSets.remove': command()(z.object({ key: Key })),
}

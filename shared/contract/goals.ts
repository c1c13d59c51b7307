import { z } from 'zod'
import { Adoption, Ambition, type Goal } from '../goals'
import type { Planning, PursuitView } from '../views/goals'
import { command, query } from './spec'

export const MOST_TOGETHER = 8

export const goals = {
  /** Reads a goal as it is typed, such as "Creo 15" or "spell Pilum of Fire". */
  'goals.read': query<{ goal: Goal; title: string }>()(z.object({ text: z.string().max(300) })),
  /** Searches a little further, and answers with the best so far. Call it again until it has `finished`. */
  'goals.work': query<Planning>()(z.object({ ambitions: z.array(Ambition).min(1).max(MOST_TOGETHER) })),
  /** Makes the steps plans, and watches the goals. */
  'goals.adopt': command()(z.object({ courses: z.array(Adoption).min(1).max(MOST_TOGETHER) })),
  'goals.list': query<PursuitView[]>()(z.object({})),
  /** Stops watching a goal. Its plans stay. */
  'goals.drop': command()(z.object({ key: z.string().max(100) })),
}

import type { Activity, Tone } from '#shared/activities'
import type { Event, EventOf } from '#shared/events'
import type { Context } from './dice'
import type { Outcome } from './outcome'
import type { World } from './ruleset'
import type { Character } from './state'

/** What the GM has typed into a person's cell, and what the others are doing that season. */
export interface CellQuery extends World {
  who: Character
  /** The words after the verb. */
  text: string
  season: number
  others: readonly { id: number; activity: Activity }[]
}

export interface Candidate {
  activity: Activity
  /** The plan or entry that this would join. */
  joins?: number
  title?: string
  detail?: string
  /** The form must open before it can be planned. */
  incomplete?: boolean
}

export interface ActivityRule<A extends Activity> {
  tone: Tone
  /** Whether it takes one of the free seasons of someone who must work for a living. */
  free: boolean
  /** The words that call for it in a cell, each with the ways of filling the cell that it offers. */
  verbs: Record<string, (query: CellQuery) => Candidate[]>
  /** The books that it keeps from everyone else for the season. */
  books?(input: A): readonly string[]
  resolve(input: A, context: Context, out: Outcome): void
}

export type EventRule<Kind extends Event['kind']> = (
  input: EventOf<Kind>,
  context: Context,
  out: Outcome,
) => void

import type { Activity, Tone } from '../activities'
import type { Pursuit } from '../goals'
import type { Season } from '../season'
import { counted, listed } from '../words'

/** One season of the way to a goal. */
export interface Step {
  season: Season
  activity: Activity
  /** Chosen by the planner, unless it was already planned, pinned, or owed. */
  status: 'chosen' | 'waiting' | 'kept' | 'pinned' | 'owed'
  summary: string
  title: string
  details: string[]
  tone: Tone
  /** Its outcome hangs on a die, which is taken at its mean. */
  hasDice: boolean
  warnings: string[]
}

/** One person's way to their goals. */
export interface Course {
  who: string
  name: string
  /** In words. */
  goals: string[]
  reachable: boolean
  why?: string
  seasons: number
  /** No shorter plan exists among the activities tried. */
  proven: boolean
  /** No plan among them takes fewer seasons than this. */
  atLeast: number
  /** Of several who are planned together: the seasons that it would take without the others. */
  alone?: number
  steps: Step[]
  /** Each line has a value for the start, and one for the end of every step. */
  chart: { label: string; values: number[] }[]
  pawns: number
  /** Those whose seasons it takes, as teachers or assistants. */
  helpers: { name: string; seasons: number }[]
  holdsBack: string[]
  /** The one purchase that would help most. */
  purchase?: string
}

/** How far a search has come. */
export interface Planning {
  finished: boolean
  /** From 0 to 1. */
  progress: number
  /** The best so far, for each person asked about. Empty until there is a first plan. */
  courses: Course[]
}

/** How an adopted plan is going. */
export interface PursuitView extends Pick<Pursuit, 'who' | 'goals' | 'limits' | 'due'> {
  key: string
  name: string
  /** Of each goal. */
  titles: string[]
  standing: 'on course' | 'off course' | 'reached'
  /** In a sentence. */
  text: string
}

/** "7 seasons, ending with Autumn 1232. No shorter plan exists among the activities tried." */
export const verdictOf = (
  { seasons, proven, atLeast, steps }: Course,
  label: (season: Season) => string,
  searching = false,
): string => {
  const last = steps.at(-1)
  if (!last) return 'This is already reached.'
  const sureness = proven
    ? 'No shorter plan exists among the activities tried.'
    : searching
      ? 'This is the best so far.'
      : `It is not proven shortest: the best could be up to ${counted(seasons - atLeast, 'season')} shorter.`
  return `${counted(seasons, 'season')}, ending with ${label(last.season)}. ${sureness}`
}

export const MEAN_DICE = 'Dice are taken at their mean.'

export interface PlanSetRow {
  key: string
  name: string
  /** Of its plans, those whose seasons are still open. */
  plans: number
  people: string[]
  last: Season | null
  /** The saga's own plans are just these. */
  isReal: boolean
}

/** Two futures at the end of one season. Each pair has the first's and then the second's. */
export interface Comparison {
  names: [string, string]
  /** What differs for each person, and then the covenant's vis and money. */
  rows: { group: string; label: string; values: [string, string] }[]
  warnings: [string[], string[]]
}

/** What a course costs and rests on, in sentences. */
export const notesOf = ({ alone, seasons, pawns, helpers, steps }: Course): string[] => [
  ...(alone !== undefined && alone < seasons ? [`Alone it would take ${counted(alone, 'season')}.`] : []),
  ...(helpers.length
    ? [`It takes ${listed(helpers.map((one) => `${counted(one.seasons, 'season')} of ${one.name}’s`))}.`]
    : []),
  ...(pawns ? [`It spends ${counted(pawns, 'pawn')} of vis.`] : []),
  ...(steps.some(({ hasDice }) => hasDice) ? [MEAN_DICE] : []),
]

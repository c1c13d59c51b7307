import type { Activity, Routine, Tone } from '../activities'
import type { Dice, Roll } from '../dice'
import type { Gain, Line, Warning } from '../entry'
import type { Season } from '../season'

export interface FilledCell extends Line {
  status: 'entry' | 'plan' | 'routine'
  season: Season
  /** The entry or plan; null for a routine. */
  id: number | null
  tone: Tone
  activity: Activity
  dice: Dice
  rolls: Roll[]
  warnings: Warning[]
  /** What stories and Twilight take from the person's season: “35 days lost”. */
  timeLost?: string
}

/** Someone not yet arrived, or dead, is absent. Someone who loses the whole season, as to Twilight, is away. */
export type Cell = FilledCell | { status: 'empty' | 'absent' | 'away'; season: Season; timeLost?: string }

/** “Read De Igne: Ignem +11”. */
export const describeCell = (cell: Cell): string =>
  'activity' in cell ? [cell.title, cell.details.join(' · ')].filter(Boolean).join(': ') : 'Nothing planned'

export interface GridRow {
  id: string
  name: string
  group: string
  caption: string
  cells: Cell[]
  /** An empty season is no gap, as for a familiar. */
  mayIdle?: boolean
  /** The one in force at the end of the year. */
  routine: Routine | null
  /** The seasons to come in which another routine starts, or it ends. */
  routineChanges: Season[]
}

export interface Grid {
  year: number
  rows: GridRow[]
  filled: number
  seasons: number
  clashes: number
  warnings: number
  /** The words with which a cell can begin. */
  verbs: string[]
}

/** One way to fill a cell. */
export interface Offer {
  activity: Activity
  title: string
  detail: string
  gain: Gain | null
  warning: string | null
  /** The plan or entry that this joins, such as a class or an adventure. */
  joins: number | null
  /** Whether the form must open first. */
  incomplete: boolean
  /** How many seasons the work takes, this one included. */
  seasons: number
}

export interface Offers {
  heading: string
  offers: Offer[]
}

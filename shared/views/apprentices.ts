import { z } from 'zod'
import { Activity, type Tone } from '../activities'
import { Child, Goal, type LaterTrait, Pattern, PowerFate } from '../apprenticeship'
import { Dice, type Roll, Seed } from '../dice'
import { Id } from '../fields'
import { Season } from '../season'
import type { Total } from '../total'

export const WIZARD_STEPS = {
  child: 'The child',
  opening: 'Opening the Arts',
  goal: 'The goal',
  curriculum: 'The curriculum',
} as const

/** The wizard's choices. Nothing of them is in the saga until it finishes. */
export const ApprenticeDraft = z.object({
  step: z.enum(['child', 'opening', 'goal', 'curriculum']).default('child'),
  seed: Seed.default('apprentice'),
  master: Id.optional(),
  source: z.enum(['roster', 'made', 'search']).default('roster'),
  pupil: Id.optional(),
  child: Child.partial({ name: true }).prefault({}),
  /** The dice typed for each season of searching. */
  searches: z.array(Dice).min(1).max(40).default([{}]),
  /** The first season that the wizard fills. Without it, the first that is open to both. */
  from: Season.optional(),
  powers: z.array(PowerFate).max(50).default([]),
  goal: Goal.optional(),
  /** Without one, the lightest that reaches the goal. */
  pattern: Pattern.optional(),
  /** Who else may teach. Without it, every teacher who is not a magus. */
  teachers: z.array(Id).optional(),
  /** The seasons that the GM has settled. With null, one that she had planned is given back to the wizard. */
  fixed: z
    .array(z.object({ season: Season, activity: Activity.nullable() }))
    .max(200)
    .default([]),
})
export type ApprenticeDraft = z.infer<typeof ApprenticeDraft>

export interface Named {
  id: string
  name: string
  detail: string
}

export interface Search {
  season: Season
  total: Total
  rolls: Roll[]
  found: boolean
  verdict: string
}

export interface OpeningView {
  labTotal: Total
  /** What it takes to open the Arts past the child's powers. */
  needed: Total
  keeps: boolean
  deficiencies: string[]
  powers: PowerFate[]
  /** The master's Hermetic Virtues, into which a power may be turned. */
  virtues: string[]
  warnings: string[]
}

/** An apprentice's figures against a goal. */
export interface Standing {
  scores: { subject: string; score: number; goal: number | null }[]
  spells: { name: string; known: boolean }[]
  xp: number
  spellLevels: number
}

export interface Lesson {
  activity: Activity
  title: string
  details: string[]
  tone: Tone
  warnings: string[]
}

export interface Curriculum {
  seasons: (Lesson & { season: Season; fixed: boolean })[]
  pattern: Pattern
  goal: Goal
  gauntlet: Season
  end: Standing
  /** Why the goal is not reached. */
  shortfalls: string[]
  warnings: string[]
  masterSeasons: number
  tutors: { name: string; seasons: number }[]
  /** The seasons in which the apprentice is at the master's disposal, and what that adds to Lab Totals. */
  help: { seasons: number; total: number; last: number }
}

export interface WizardView {
  master: string
  pupil: string
  age: number | null
  /** The Characteristics as they are now, and when grown. */
  characteristics: { name: string; now: number; grown: number }[]
  begins: Season
  searches: Search[]
  /** Null for someone whose Arts are open. */
  opening: OpeningView | null
  goals: { title: string; line: string; goal: Goal }[]
  teachers: (Named & { chosen: boolean })[]
  warnings: string[]
  curriculum: Curriculum | null
}

export interface ApprenticeRow {
  id: string
  name: string
  age: number | null
  master: string | null
  year: number
  years: number
  xp: number
  spellLevels: number
  owed: number
  gauntlet: Season
}

export interface Lineage {
  id: string
  name: string
  caption: string
  filii: Lineage[]
}

export interface ApprenticeProgress extends ApprenticeRow {
  masterId: string | null
  formerMasters: string[]
  status: 'apprentice' | 'passed' | 'failed' | 'abandoned'
  began: Season
  ended: Season | null
  house: string | null
  sigil: string | null
  childName: string | null
  failed: Season[]
  goal: Goal
  now: Standing
  /** Where the plans lead by the Gauntlet. */
  planned: Standing | null
  usual: { xp: number; spellLevels: number }
  teaching: { year: number; status: 'taught' | 'planned' | 'missed' | 'open' }[]
  help: Total
  houseVirtue: string | null
  laterTraits: LaterTrait[]
  notices: string[]
}

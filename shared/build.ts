import { z } from 'zod'
import { Characteristic, Trait } from './character'
import { Dice } from './dice'
import { Aging } from './events'
import { Name } from './fields'
import { Spell } from './spell'
import type { Total } from './total'
import type { YearEndItem } from './views/year-end'

const words = z.string().trim().max(200).default('')

export const Spending = z.object({ name: Name, xp: z.int().min(0).max(100_000).default(0) })
export type Spending = z.infer<typeof Spending>

/** The aging rolls of the years before play. Typed dice and choices are kept by age, and other dice follow from the seed. */
const YearsAged = z.object({
  seed: z.string().max(100).default(''),
  livingConditions: z.int().min(-10).max(10).optional(),
  /** The age from which the Longevity Ritual has been in force. */
  longevityFrom: z.int().min(0).max(1000).optional(),
  dice: z.record(z.string().max(10), Dice).default({}),
  choices: z
    .record(
      z.string().max(10),
      Aging.pick({ characteristics: true, cure: true, bonus: true, survives: true }).partial(),
    )
    .default({}),
})

/** The choices made in creating a character. Every figure on the sheet follows from them. */
export const Build = z.object({
  /** One of the ruleset's templates, such as `magus` or `grog`. */
  template: Name,
  name: words,
  player: words,
  role: words,
  house: words,
  /** Of a House that offers several; the first unless given. */
  houseVirtue: words,
  /** `free` ones are outside the allowance, as a House's are. */
  traits: z
    .array(Trait.extend({ free: z.boolean().optional() }))
    .max(100)
    .default([]),
  /** As bought, before Virtues and Flaws change them. */
  characteristics: z.partialRecord(Characteristic, z.int().min(-10).max(10)).default({}),
  /** For a magus, the age at which apprenticeship began. */
  age: z.int().min(0).max(500).optional(),
  yearsAfter: z.int().min(0).max(500).default(0),
  /** Of the years after apprenticeship, those spent wholly in the laboratory; and seasons of other years. */
  labYears: z.int().min(0).max(500).default(0),
  labSeasons: z.int().min(0).max(2000).default(0),
  warpingPoints: z.int().min(0).max(5000).default(0),
  longevity: z.int().min(0).max(99).default(0),
  language: words,
  /** By pool. */
  spent: z.record(z.string().max(300), z.array(Spending).max(200)).default({}),
  specialities: z.record(z.string().max(200), z.string().trim().max(200)).default({}),
  /** By pool. */
  spells: z.record(z.string().max(300), z.array(Spell).max(200)).default({}),
  personality: z
    .array(z.object({ name: Name, score: z.int().min(-20).max(20) }))
    .max(100)
    .default([]),
  aging: YearsAged.prefault({}),
})
export type Build = z.infer<typeof Build>

export const STEP_NAMES = {
  concept: 'Concept',
  traits: 'Virtues and Flaws',
  characteristics: 'Characteristics',
  childhood: 'Childhood',
  laterLife: 'Later life',
  apprenticeship: 'Apprenticeship',
  spells: 'Spells',
  after: 'Years after',
  aging: 'Aging',
  personality: 'Personality',
  review: 'Review',
} as const
export type Step = keyof typeof STEP_NAMES

export interface BuildWarning {
  step: Step
  text: string
}

export interface Budget {
  id: string
  step: Step
  label: string
  allowed: Total
  spent: number
  left: number
}

/** Where xp in one pool leaves a subject, and the xp there that would give a score more or less. */
export interface SpendingView extends Spending {
  score: number
  extra: number
  raise: number
  lower: number
}

export interface PoolView extends Budget {
  hint: string
  buys: 'xp' | 'spells' | 'both'
  /** What its picker offers. */
  subjects: string[]
  rows: SpendingView[]
  spells: { name: string; level: number; cap: Total }[]
  /** Ready-made ways to spend it. */
  packages: { label: string; rows: Spending[] }[]
}

export interface TemplateView {
  id: string
  label: string
  line: string
  hermetic: boolean
}

export interface AgingPreview {
  rolls: YearEndItem[]
  /** What empty boxes stand for. */
  usual: { livingConditions: number; longevityFrom: number }
  /** What the rolls have left, in phrases. */
  left: string[]
}

export interface BuildPreview {
  template: TemplateView
  steps: Step[]
  age: number
  /** The age that an empty box stands for. */
  usualAge: number
  house: { line: string; virtues: string[]; picks: string } | null
  /** What comes with the template and the House. */
  given: string[]
  /** What each Virtue and Flaw that the catalogue knows does. */
  lines: { name: string; line: string }[]
  languages: string[]
  budgets: Budget[]
  pools: PoolView[]
  characteristics: Record<Characteristic, { cost: number; score: Total }>
  abilityCap: Total
  scores: { name: string; art: boolean; score: number; extra: number }[]
  size: Total
  confidence: { score: number; points: number }
  /** For someone who is old enough to have made aging rolls. */
  aging?: AgingPreview
  warnings: BuildWarning[]
  /** What is left to do once the character is in the saga. */
  reminders: string[]
}

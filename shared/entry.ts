import { z } from 'zod'
import { Activity } from './activities'
import { Characteristic } from './character'
import { Dice, Roll } from './dice'
import { Effect } from './effects'
import { Event } from './events'
import { Id } from './fields'
import { References } from './references'
import { Season } from './season'
import { Total } from './total'

/** Within a season: arrivals and changes, then activities, then harvest, aging and warping. */
export const PHASE = { opening: 0, activities: 1, closing: 2 } as const
export const Phase = z.enum(PHASE)
export type Phase = z.infer<typeof Phase>

export const Input = z.discriminatedUnion('kind', [...Activity.options, ...Event.options])
export type Input = z.infer<typeof Input>

const ACTIVITY_KINDS = new Set<string>(Activity.options.map((option) => option.shape.kind.value))
export const isActivity = (input: Input): input is Activity => ACTIVITY_KINDS.has(input.kind)

/** One person's part in an entry, as a cell of the grid or a row of their history shows it. */
export const Line = z.object({
  who: Id.nullable(),
  title: z.string(),
  details: z.array(z.string()),
  totals: z.array(Total),
})
export type Line = z.infer<typeof Line>

export const Gain = z.object({ who: Id, subject: z.string(), xp: z.number(), from: z.int(), to: z.int() })
export type Gain = z.infer<typeof Gain>

export const Warning = z.object({
  /** Which rule is broken, where another rule needs to know. */
  id: z.string().optional(),
  who: Id.nullable(),
  text: z.string(),
  clash: z.boolean().optional(),
})
export type Warning = z.infer<typeof Warning>

export const CrisisReport = z.object({
  total: Total,
  name: z.string(),
  easeFactor: z.int().nullable(),
  /** The Creo Corpus level that ends it, where it could kill. */
  cureLevel: z.int().nullable(),
  doctor: Total.nullable(),
  survival: Total.nullable(),
  survives: z.boolean(),
  verdict: z.string(),
})
export type CrisisReport = z.infer<typeof CrisisReport>

export const AgingReport = z.object({
  age: z.int(),
  die: z.number(),
  total: Total,
  /** Where the points of the player's choice went. */
  chosen: z.array(Characteristic),
  crisis: CrisisReport.nullable(),
})
export type AgingReport = z.infer<typeof AgingReport>

/** An entry's outcome as it was shown. */
export const Explanation = z.object({
  summary: z.string(),
  lines: z.array(Line),
  gains: z.array(Gain),
  rolls: z.array(Roll),
  warnings: z.array(Warning),
  /** Sentences for the year's report. */
  news: z.array(z.string()),
  /** How many more seasons the work needs at this pace. */
  seasonsLeft: z.int().optional(),
  aging: AgingReport.optional(),
  references: References.optional(),
  /** The GM let this stand as played. `instead` is a digest of what she declined, which is not offered again. */
  kept: z.object({ note: z.string(), instead: z.string() }).optional(),
})
export type Explanation = z.infer<typeof Explanation>

/** What the fold reads of an entry. */
export const EntryHead = z.object({
  id: z.int().positive(),
  season: Season,
  phase: Phase,
  kind: z.string(),
  people: z.array(Id),
  effects: z.array(Effect),
})
export type EntryHead = z.infer<typeof EntryHead>

export const EntryBody = z.object({ id: z.int().positive(), input: Input, dice: Dice, account: Explanation })
export type EntryBody = z.infer<typeof EntryBody>

export type Entry = EntryHead & EntryBody

/** A season that is yet to be played: inputs only, and any dice typed ahead. */
export const Plan = z.object({ id: z.int().positive(), season: Season, activity: Activity, dice: Dice })
export type Plan = z.infer<typeof Plan>

/** The kinds of entry that a saga may have and still be empty. */
export const SETTING_UP: readonly string[] = ['rule', 'rulebooks', 'covenant']

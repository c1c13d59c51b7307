import { z } from 'zod'
import { Dice, Seed } from '../dice'
import type { Entry, Gain } from '../entry'
import { type Season, Year } from '../season'

/**
 * A year's end that is under way. Choices and typed dice are kept by the key of the item that they
 * belong to. Every other die follows from the seed, so a preview and its commit agree.
 */
export const YearEndDraft = z.object({
  year: Year,
  seed: Seed,
  /** How often the dice that close the year were rolled again. The seasons' dice stay as they fell. */
  rerolls: z.int().min(0).optional(),
  /** The items whose dice she has asked the app to roll. */
  rolled: z.array(z.string()).optional(),
  step: z.string().max(40).default('training'),
  dice: z.record(z.string(), Dice).default({}),
  choices: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
  skipped: z.array(z.string()).default([]),
})
export type YearEndDraft = z.infer<typeof YearEndDraft>

export interface YearEndItem extends Entry {
  key: string
  /** The person or source that it is about. */
  name: string
  /** Whether a closing step proposed it. Only these can be left off. */
  closes: boolean
  skipped: boolean
  /** Whether its person dies of it. */
  dies: boolean
}

export interface PersonsYear {
  id: string
  name: string
  xp: number
  gains: Gain[]
}

/** The year as it is read aloud. */
export interface YearReport {
  year: number
  stories: { season: Season; title: string; story: string }[]
  sections: { title: string; sentences: string[] }[]
  people: PersonsYear[]
  tally: { xp: number; raised: number; harvested: number; spent: number; books: number }
}

export interface YearEndPreview {
  /** Every entry that the commit would write, and those that the GM has left off. */
  items: YearEndItem[]
  gaps: { who: string; name: string; season: Season }[]
  doctors: { id: string; name: string; medicine: number }[]
  /** How many living people make no aging roll this year. */
  notAging: number
  needs: string[]
  report: YearReport
}

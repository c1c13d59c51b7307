import { z } from 'zod'
import { Characteristic, Facts, Trait } from './character'
import { Name, pick } from './fields'
import { Power } from './power'
import { Spell } from './spell'
import { Reputation } from './topics/combat'

/** A score as sheets print it: the score, and the points gathered toward the next. */
export const Figure = z.object({
  score: z.int().min(0).max(200),
  extra: z.number().min(0).max(100_000).default(0),
})
export type Figure = z.infer<typeof Figure>

export const Score = Figure.extend({
  name: pick('subject', 'Name'),
  speciality: z.string().trim().max(200).optional(),
})
export type Score = z.infer<typeof Score>

const NONE = { score: 0, extra: 0 }

/** A character's figures as a GM types them or a stat block prints them. All of it is optional. */
export const SheetDraft = z.object({
  facts: Facts.default({}),
  /** Stands in for the year of birth when given. */
  age: z.int().min(0).max(5000).optional(),
  apparentAge: z.int().min(0).max(5000).optional(),
  characteristics: z.partialRecord(Characteristic, z.int().min(-20).max(20)).default({}),
  agingPoints: z.partialRecord(Characteristic, z.int().min(0).max(100)).default({}),
  decrepitude: Figure.default(NONE),
  warping: Figure.default(NONE),
  confidencePoints: z.int().min(0).max(999).default(0),
  /** Arts by their full names, Abilities, and spell masteries. */
  scores: z.array(Score).max(1000).default([]),
  /** `key` says which of the character's present ones it is, however it is reworded. */
  traits: z
    .array(Trait.extend({ key: z.string().max(300).optional() }))
    .max(200)
    .default([]),
  spells: z.array(Spell).max(1000).default([]),
  /** Left out, they stay as they are. */
  powers: z.array(Power).max(200).optional(),
  /** These are added to any that the character has. */
  reputations: z.array(Reputation).max(100).optional(),
  personality: z
    .array(z.object({ name: Name, score: z.int().min(-20).max(20) }))
    .max(100)
    .default([]),
  choices: z
    .array(z.object({ rule: Name, value: Name }))
    .max(100)
    .default([]),
})
export type SheetDraft = z.infer<typeof SheetDraft>

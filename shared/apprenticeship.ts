import { z } from 'zod'
import { CHARACTERISTIC_NAMES, type Characteristic } from './character'
import { choice, Id, listedIn, many, Name, name, pick, whole } from './fields'
import { Season } from './season'

/** An apprenticeship as it stands. The present master is a fact of the character. */
export const Apprenticeship = z.object({
  began: Season,
  /** The experience that the child brought, by subject. */
  before: z.record(z.string(), z.number()),
  formerMasters: z.array(Id),
  /** The seasons of Gauntlets failed. */
  failed: z.array(Season),
  ended: z.object({ season: Season, how: z.enum(['passed', 'failed', 'abandoned']) }).optional(),
  sigil: z.string().optional(),
  childName: z.string().optional(),
})
export type Apprenticeship = z.infer<typeof Apprenticeship>

export const SLOT_NAMES = {
  taught: 'Taught by the master',
  study: 'Books, tutors or practice',
  lab: 'Helps in the laboratory',
} as const
export const Slot = choice('Season', SLOT_NAMES)
export type Slot = z.infer<typeof Slot>

/** What each season of an ordinary year is for, in the saga's order. */
export const Pattern = z.array(Slot).length(4)
export type Pattern = z.infer<typeof Pattern>

export const Goal = z.object({
  /** The kind of training that it came from. */
  mode: Name,
  xp: whole('Experience gained', 0, 2000).default(0),
  spellLevels: whole('Levels of spells', 0, 1000).default(0),
  scores: many(
    z.object({ subject: pick('subject', 'Art or Ability'), score: whole('Score', 1, 40) }),
    'Arts and Abilities',
  )
    .max(60)
    .default([]),
  spells: many(pick('spell', 'Spell'), 'Particular spells').max(60).default([]),
})
export type Goal = z.infer<typeof Goal>

/** What a curriculum was worked out from, and what was proposed. A plan that differs is the GM's own. */
export const Course = z.object({
  goal: Goal,
  pattern: Pattern.optional(),
  teachers: z.array(Id).optional(),
  from: Season,
  proposed: z.record(z.string(), z.unknown()),
})
export type Course = z.infer<typeof Course>

const trait = (title: string, hint?: string): z.ZodString =>
  listedIn('youngTraits', title, { free: true, hint })

export const LaterTrait = z.object({
  age: whole('At the age of', 1, 21, { hint: 'Usually 8, 15 or 21' }),
  outgrows: trait('Outgrows', 'Blank for one that is inherited').optional(),
  gains: trait('Gains').optional(),
})
export type LaterTrait = z.infer<typeof LaterTrait>

const characteristics = Object.fromEntries(
  Object.entries(CHARACTERISTIC_NAMES).map(([key, title]) => [key, whole(title, -5, 5).optional()]),
) as Record<Characteristic, z.ZodOptional<z.ZodInt>>

export const Child = z.object({
  name: name('Name'),
  age: whole('Age', 5, 40).default(7),
  language: pick('ability', 'Native language', {
    hint: 'Blank for the master’s, or else the covenant’s',
  }).optional(),
  characteristics: z
    .object(characteristics)
    .meta({ title: 'Characteristics when grown', hint: 'Leave all blank to have them drawn' })
    .optional(),
  traits: many(trait('Virtue or Flaw'), 'Virtues and Flaws besides The Gift').default([]),
  later: many(LaterTrait, 'Virtues and Flaws that change with age').default([]),
})
export type Child = z.infer<typeof Child>

export const POWER_FATES = {
  keep: 'Kept',
  lose: 'Lost',
  convert: 'Turned into a Hermetic Virtue',
  tradition: 'Kept, as an Ex Miscellanea tradition’s own',
} as const
export const PowerFate = z.object({
  power: name('Power'),
  fate: choice('Fate', POWER_FATES),
  into: listedIn('traits', 'Into the Virtue', { free: true }).optional(),
})
export type PowerFate = z.infer<typeof PowerFate>

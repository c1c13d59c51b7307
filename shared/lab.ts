import { z } from 'zod'
import { LabModifiers, LabSpecialization, SpecializationPoints } from './catalogue'
import { Art, Form, Technique } from './arts'
import { choice, Id, listedIn, many, name, pick, prose, whole } from './fields'

const rare = { rare: true }

/** A Virtue or Flaw as one laboratory has it. */
export const LabTrait = z.object({
  name: listedIn('labTraits', 'Virtue or Flaw'),
  feature: listedIn('labFeatures', 'Feature', { hint: 'For a Feature or a Focus', ...rare }).optional(),
  points: many(SpecializationPoints, 'Specialization points', rare).default([]),
  concerns: many(LabSpecialization, 'Arts or activities concerned', {
    hint: 'For Missing Ingredients, Missing Equipment, Restriction and Elementary',
    rare: true,
  }).optional(),
  /** What the catalogue leaves to the case, such as a Servant's Intelligence. */
  modifiers: LabModifiers.meta({ title: 'Further modifiers', ...rare, gm: true }).optional(),
})
export type LabTrait = z.infer<typeof LabTrait>

export const LAB_USES = { light: 'Light', typical: 'Typical', heavy: 'Heavy' } as const

export const Lab = z.object({
  name: name('Name'),
  owner: pick('person', 'Used by', { hint: 'Blank for a spare laboratory' }).optional(),
  size: whole('Size', -3, 50, { hint: '0 is 500 square feet' }).default(0),
  refinement: whole('Refinement', -3, 50).default(0),
  traits: many(LabTrait, 'Virtues and Flaws').default([]),
  use: choice('Use', LAB_USES, { hint: 'Blank for the household’s rate', ...rare }).optional(),
  dropped: many(LabSpecialization, 'Specializations struck out', rare).optional(),
  notes: prose('Notes', rare).optional(),
})
export type Lab = z.infer<typeof Lab>

export const LAB_SCORES = {
  size: 'Size',
  refinement: 'Refinement',
  quality: 'General Quality',
  upkeep: 'Upkeep',
  safety: 'Safety',
  warping: 'Warping',
  health: 'Health',
  aesthetics: 'Aesthetics',
} as const
export type LabScore = keyof typeof LAB_SCORES

export const HOURS_NAMES = {
  early: 'Early Riser',
  nocturnal: 'Nocturnal',
  addled: 'Addled',
  overtime: 'Overtime',
  double: 'Double Overtime',
  triple: 'Triple Overtime',
} as const
export const LabHours = choice('Hours', HOURS_NAMES)
export type LabHours = z.infer<typeof LabHours>

export const BREAKTHROUGH_NAMES = { minor: 'Minor', major: 'Major', hermetic: 'Hermetic' } as const
export const Breakthrough = choice('Breakthrough', BREAKTHROUGH_NAMES)

/** One effect made in search of a breakthrough. A discovery in it counts once it has been repeated. */
export const Trial = z.object({
  effect: z.string(),
  technique: Technique,
  form: Form,
  level: z.int(),
  risk: z.int(),
  seasons: z.int(),
  unfinished: z.boolean(),
  stage: z.enum(['tried', 'discovered', 'stabilized']),
  /** The seasons for which it has been repeated without harm. */
  repeated: z.int(),
  /** What making it took, and each repetition takes again. */
  vis: z.array(z.object({ store: Id, art: Art, pawns: z.number() })).optional(),
})
export type Trial = z.infer<typeof Trial>

export const Research = z.object({
  title: z.string(),
  size: Breakthrough,
  points: z.int(),
  needed: z.int(),
  /** Insights into another tradition that are yet to be made into an effect. */
  insights: z.int(),
  trials: z.array(Trial),
})
export type Research = z.infer<typeof Research>

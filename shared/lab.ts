import { z } from 'zod'
import { LabModifiers, LabSpecialization } from './catalogue'
import { listedIn, many, name, pick, prose, whole } from './fields'

const rare = { rare: true }

/** A Virtue or Flaw as one laboratory has it. */
export const LabTrait = z.object({
  name: listedIn('labTraits', 'Virtue or Flaw'),
  feature: listedIn('labFeatures', 'Feature', { hint: 'For a Feature or a Focus' }).optional(),
  points: many(
    z.object({ on: LabSpecialization, points: whole('Points', -20, 20).default(1) }),
    'Specialization points',
  ).default([]),
  concerns: many(LabSpecialization, 'Arts or activities concerned', {
    hint: 'For Missing Ingredients, Missing Equipment, Restriction and Elementary',
    rare: true,
  }).optional(),
  /** What the catalogue leaves to the case, such as a Servant's Intelligence. */
  modifiers: LabModifiers.meta({ title: 'Further modifiers', ...rare }).optional(),
})
export type LabTrait = z.infer<typeof LabTrait>

export const Lab = z.object({
  name: name('Name'),
  owner: pick('person', 'Used by', { hint: 'Blank for a spare laboratory' }).optional(),
  size: whole('Size', -3, 50, { hint: '0 is 500 square feet' }).default(0),
  refinement: whole('Refinement', -3, 50).default(0),
  traits: many(LabTrait, 'Virtues and Flaws').default([]),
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

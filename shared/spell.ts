import { z } from 'zod'
import { Art, Form, Technique } from './arts'
import { flag, many, pick, text, whole } from './fields'

export const Spell = z.object({
  name: pick('spell', 'Spell'),
  technique: Technique.meta({ title: 'Technique' }),
  form: Form.meta({ title: 'Form' }),
  level: whole('Level', 1, 500),
  requisites: many(Art, 'Requisites', { rare: true }).default([]),
  range: text('Range', { rare: true }).optional(),
  duration: text('Duration', { rare: true }).optional(),
  target: text('Target', { rare: true }).optional(),
  ritual: flag('Ritual', { rare: true }).optional(),
  focus: flag('Within a Magical Focus', { rare: true }).optional(),
  notes: text('Notes', { rare: true }).optional(),
})
export type Spell = z.infer<typeof Spell>

/** Mastery of a spell is an Ability of its own, kept under this name. */
export const masteryOf = (spell: string): string => `Mastery: ${spell}`
export const isMastery = (subject: string): boolean => subject.startsWith('Mastery: ')

import { z } from 'zod'
import { Art, Form, Technique } from './arts'
import { flag, many, pick, text, whole } from './fields'

/** The magnitudes that each Range, Duration and Target adds. The last five Targets are senses. */
// prettier-ignore
export const PARAMETERS: Record<'range' | 'duration' | 'target', Record<string, number>> = {
  range: { Personal: 0, Touch: 1, Eye: 1, Voice: 2, Sight: 3, 'Arcane Connection': 4 },
  duration: { Momentary: 0, Concentration: 1, Diameter: 1, Sun: 2, Ring: 2, Moon: 3, Year: 4 },
  target: {
    Individual: 0, Circle: 0, Part: 1, Group: 2, Room: 2, Structure: 3, Boundary: 4,
    Taste: 0, Touch: 1, Smell: 2, Hearing: 3, Vision: 4,
  },
}
export type Parameter = keyof typeof PARAMETERS

/** Joins a Duration that waits to the one that follows it: "Bargain, then Sun". */
export const THEN = ', then '

/** What a spell's level was worked out from, besides its Range, Duration and Target. */
export const Design = z.object({
  base: z.int().min(1).max(500),
  /** The catalogue's guideline, by its name. */
  guideline: z.string().max(200).optional(),
  /** A ward's guideline is already at Touch, Ring and Circle. */
  ward: z.boolean().optional(),
  /** Magnitudes for size, for requisites that add an effect, and for anything else. */
  size: z.int().min(0).max(50).optional(),
  requisites: z.int().min(0).max(50).optional(),
  other: z.int().min(-50).max(50).optional(),
})
export type Design = z.infer<typeof Design>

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
  design: Design.optional(),
})
export type Spell = z.infer<typeof Spell>

/** Mastery of a spell is an Ability of its own, kept under this name. */
export const masteryOf = (spell: string): string => `Mastery: ${spell}`
export const isMastery = (subject: string): boolean => subject.startsWith('Mastery: ')

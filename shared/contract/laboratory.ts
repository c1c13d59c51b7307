import { z } from 'zod'
import { type PARAMETERS, Spell } from '../spell'
import type { Total } from '../total'
import { at } from './people'
import { query } from './spec'

/** A spell while it is being designed. */
export const SpellDraft = Spell.omit({ name: true, notes: true }).extend({ level: z.int().optional() })
export type SpellDraft = z.infer<typeof SpellDraft>

export interface Designed {
  /** Null for a spell whose level is typed. */
  level: Total | null
  warnings: string[]
  hint: string | null
  parameters: typeof PARAMETERS
}

export const laboratory = {
  /** Works out a level. An `effect` is for an enchantment, and is never a Ritual. */
  'lab.design': query<Designed>()(z.object({ spell: SpellDraft, effect: z.boolean().default(false), at })),
  /** The spells from which a design can start: the catalogue's, and those known in the saga. */
  'lab.models': query<(Omit<Spell, 'level'> & { level?: number })[]>()(z.object({ at })),
}

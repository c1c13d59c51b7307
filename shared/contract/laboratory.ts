import { z } from 'zod'
import type { Activity, ActivityKind } from '../activities'
import { choice, Id } from '../fields'
import { Lab, type LabScore, type Research } from '../lab'
import type { Season } from '../season'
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

export interface LabView {
  /** Null for the standard laboratory that a magus is taken to have. */
  id: string | null
  lab: Lab
  owner: string | null
  scores: Record<LabScore, Total>
  occupied: number
  room: number
  /** What its Aesthetics is worth to its owner's Reputation. */
  reputationXp: number
  specializations: Total[]
  traits: { label: string; sort: string; gives: string; line: string }[]
  warnings: string[]
}

export const LAB_PURPOSES = {
  any: 'Any work',
  inventing: 'Inventing a spell',
  text: 'A spell from another’s Lab Text',
  item: 'Enchanting an item',
} as const
const LabPurpose = choice('For', LAB_PURPOSES)
export type LabPurpose = z.infer<typeof LabPurpose>

/** One person's laboratory, and the work in it. */
export interface Bench {
  lab: LabView
  /** A row for each Technique, with a Lab Total for each Form. */
  totals: Total[][]
  hasFocus: boolean
  projects: { key: string; label: string; points: number; needed: number; resume: Activity }[]
  research: (Research & { key: string })[]
  connections: { key: string; to: string; fixed: Season }[]
  /** The run of Addled seasons from which there has been no recovery roll. */
  addled: number
  works: { kind: ActivityKind; title: string }[]
  /** The seasons from the one asked for, each with what it is already taken by. */
  seasons: { season: Season; taken: string | null }[]
}

export const laboratory = {
  'lab.list': query<LabView[]>()(z.object({ at })),
  /** The scores that a laboratory would have. */
  'lab.preview': query<LabView>()(z.object({ lab: Lab, at })),
  'lab.bench': query<Bench>()(
    z.object({ who: Id, purpose: LabPurpose.default('any'), focus: z.boolean().default(false), at }),
  ),
  /** The spell that a Lab Text teaches, if it is one for a spell. */
  'lab.spellIn': query<Spell | null>()(z.object({ book: Id, at })),
  /** Works out a level. An `effect` is for an enchantment, and is never a Ritual. */
  'lab.design': query<Designed>()(z.object({ spell: SpellDraft, effect: z.boolean().default(false), at })),
  /** The spells from which a design can start: the catalogue's, and those known in the saga. */
  'lab.models': query<(Omit<Spell, 'level'> & { level?: number })[]>()(z.object({ at })),
}

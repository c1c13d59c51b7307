import { z } from 'zod'
import type { Activity, ActivityKind, ActivityOf } from '../activities'
import { Form, Technique } from '../arts'
import type { GuidelineItem, ParameterItem } from '../catalogue'
import { choice, Id } from '../fields'
import { Lab, type LabScore, type Research } from '../lab'
import type { Printed, RulebookId } from '../rulebooks'
import type { Season } from '../season'
import { type PARAMETERS, Spell } from '../spell'
import type { Total } from '../total'
import { at } from './people'
import { query } from './spec'

/** A spell while it is being designed. */
export const SpellDraft = Spell.omit({ name: true, notes: true }).extend({ level: z.int().optional() })
export type SpellDraft = z.infer<typeof SpellDraft>

/** What a design is for. Neither an enchanted effect nor a spontaneous spell can be a Ritual. */
export type SpellUse = 'spell' | 'effect' | 'spontaneous'

/** A special Range, Duration or Target, named as a spell names it. */
export type SpecialParameter = ParameterItem

export interface Designed {
  /** Null for a spell whose level is typed. */
  level: Total | null
  /** Why it must be a Ritual, if it must. */
  ritual: string[]
  /** The Virtues and discoveries that it calls for. */
  needs: string[]
  warnings: string[]
  hint: string | null
  parameters: typeof PARAMETERS
  special: SpecialParameter[]
}

/** A spell from which a design can start. A General one has no level. */
export type SpellModel = Omit<Spell, 'level'> & { level?: number; book?: RulebookId }

/** How near a known spell is to a design, the nearest first. */
export const LIKENESSES = {
  guideline: 'Same guideline',
  base: 'Same base level',
  parameters: 'Same Range, Duration and Target',
  arts: 'Same Arts',
} as const
export type Likeness = keyof typeof LIKENESSES

export interface SimilarSpell {
  key: string
  name: string
  level: number
  /** What it adds to the Lab Total, if it counts. */
  bonus: number
  likeness: Likeness
  counts: boolean
  knownBy: { id: string; name: string }[]
}

/** What inventing a spell would take one magus. */
export interface Inventor {
  name: string
  /** What to plan, and the first season that is free for it. */
  activity: ActivityOf<'invent'>
  from: Season
  labTotal: Total | null
  /** Null if the work would make no headway. */
  seasons: number | null
  /** It is known already, or will be through what is planned. */
  knows: boolean
  hasFocus: boolean
  warnings: string[]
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
  /** Works out a level. An `effect` is for an enchantment. */
  'lab.design': query<Designed>()(
    z.object({
      spell: SpellDraft,
      effect: z.boolean().default(false),
      spontaneous: z.boolean().default(false),
      at,
    }),
  ),
  /** The spells from which a design can start: the catalogue's, and those known in the saga. */
  'lab.models': query<SpellModel[]>()(z.object({ at })),
  'lab.guidelines': query<(GuidelineItem & Printed)[]>()(z.object({ technique: Technique, form: Form, at })),
  /** What a spell would take each magus. `rulings` overrule which known spells are similar, by their keys. */
  'lab.inventors': query<{ inventors: Inventor[]; similar: SimilarSpell[] }>()(
    z.object({
      spell: Spell,
      rulings: z.record(z.string(), z.boolean()).default({}),
      /** Those within whose Magical Focus it lies. */
      focused: z.array(Id).max(500).default([]),
      at,
    }),
  ),
}

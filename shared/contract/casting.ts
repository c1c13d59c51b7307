import { z } from 'zod'
import { Characteristic } from '../character'
import { Dice, Seed } from '../dice'
import type { Explanation } from '../entry'
import { type Field, Id, Name } from '../fields'
import type { Spell } from '../spell'
import type { Severity } from '../topics/combat'
import { at } from './people'
import { command, query } from './spec'

export interface RollView {
  id: string
  title: string
  summary: string
  /** The edition or house rule that brings it. The base rolls have none. */
  from: string | null
  fields: Field[]
  /** What house rules add to its form. */
  extras: Field[]
}

export interface RollPreview {
  account: Explanation
  /** Every die that it needs has faces. */
  thrown: boolean
  /** Recording it would change a sheet or a store. */
  changes: boolean
}

/** What a spell does to whoever it strikes, as the casting's fields have it. */
export interface SpellHarm {
  damage?: number
  armour?: 'half' | 'none'
  inflicts?: Severity | 'fatal'
  aimed?: boolean
}

/** What the hand-made panels offer for one character. */
export interface Roller {
  characteristics: Record<Characteristic, number>
  abilities: { name: string; score: number; speciality?: string }[]
  spells: (Spell & { attunedTo?: string; harm?: SpellHarm; masteries: string[] })[]
  /** The spells of the library's casting tablets. */
  tablets: Roller['spells']
  /** Virtues and Flaws, by their names in the catalogue. */
  traits: string[]
  /** The same by their ids. A GM's copy has the id of its original. */
  traitIds: string[]
  /** What the roll's `applies` takes: those that count only when the GM says so, and could bear on it. */
  circumstances: string[]
  /** The same in words. Of those with one name, only one can hold. */
  ticks: { value: string; name: string; when: string }[]
}

/** As much of a roll as decides which ticks it offers. */
const Intended = z
  .object({
    roll: z.enum(['ability', 'casting', 'target']),
    characteristic: Characteristic,
    ability: z.string().max(200),
    die: Name,
    ceremonial: z.boolean(),
  })
  .partial()
export type Intended = z.infer<typeof Intended>

const Rolling = z.object({
  roll: Name,
  values: z.record(z.string(), z.unknown()).default({}),
  dice: Dice.default({}),
  /** Throws the dice that are not typed. The same seed throws the same faces. */
  seed: Seed.optional(),
  at,
})

export const casting = {
  /** The guided rolls in force. */
  'rolls.list': query<RollView[]>()(z.object({ at })),
  /** Without a seed, it goes as far as the typed dice take it. */
  'rolls.preview': query<RollPreview>()(Rolling),
  'rolls.record': command<{ id: number; warnings: string[] }>()(Rolling),
  'rolls.roller': query<Roller>()(Intended.extend({ who: Id, at })),
  /** Who has yet to roll to avoid Twilight. */
  'rolls.twilightsDue': query<{ who: string; name: string; points: number }[]>()(z.object({ at })),
}

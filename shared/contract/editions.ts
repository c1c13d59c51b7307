import { z } from 'zod'
import type { Profile } from '../character'
import type { Field } from '../fields'
import { Figure, type SheetDraft } from '../sheet-draft'
import { at } from './people'
import { app, query } from './spec'

/** How surely a rule of an old edition is known. */
export type Standing = 'confirmed' | 'unconfirmed' | 'standIn'

export interface Topic {
  title: string
  standing: Standing
  /** What Saga Keeper does. */
  rule: string
  source: string
  /** Her rule that has taken its place, in words. */
  typed: string | null
  /** A form of the GM's own rules, filled in with what is in force; or else the page on which it is changed. */
  form?: { rule: string; hint: string; fields: Field[]; settings: Record<string, unknown> }
  to?: string
}

/** A 4th edition character as the 5th has them, with what is left for the troupe to settle. */
export interface Converted {
  profile: Profile
  sheet: SheetDraft
  notes: string[]
}

export const editions = {
  /** Empty in a 5th edition saga. */
  'editions.topics': query<Topic[]>()(z.object({ at })),
  /** A draft's Warping figure as the plain count that Twilight points are. */
  'editions.twilightPoints': query<number>()(Figure),
  /** The living of the 4th edition saga in that file, which is only read. `people.add` adds one. */
  'editions.convert': app<{ saga: string; people: Converted[] }>()(
    z.object({ path: z.string().min(1).max(4096), older: z.boolean().default(true), at }),
  ),
}

import { z } from 'zod'
import type { Trait } from '../character'
import { DieKind, Faces, Seed } from '../dice'
import { type Field, Name } from '../fields'
import type { Season } from '../season'
import type { Spell } from '../spell'
import type { Total } from '../total'
import type { Option } from '../views/finding'
import type { BookRow } from './journal'
import { at } from './people'
import { app, command, query } from './spec'

export interface RuleView {
  id: string
  title: string
  summary: string
  pack: { id: string; title: string; credit: string }
  on: boolean
  fields: Field[]
  settings: Record<string, unknown>
  /** The label of what each character may choose under this rule. */
  asks: string | null
  history: { season: Season; on: boolean }[]
}

/** What the pickers of a form offer. */
export interface Choices {
  people: { id: string; name: string }[]
  books: BookRow[]
  stores: { id: string; name: string }[]
  abilities: string[]
  spells: Spell[]
}

export const rules = {
  /** Works without a saga too, and then shows every rule off. */
  'rules.list': app<RuleView[]>()(z.object({ at })),
  /** Switches rules or whole packs from a season on. Settings apply when one rule is named. */
  'rules.switch': command()(
    z.object({
      on: z.array(Name).default([]),
      off: z.array(Name).default([]),
      settings: z.record(z.string(), z.unknown()).optional(),
      at,
    }),
  ),
  'rules.choices': query<Choices>()(z.object({ at })),
  /** What a picker of this list offers. */
  'rules.options': query<Option[]>()(z.object({ from: Name, at })),
  'rules.traits': query<Trait[]>()(z.object({})),
  /** One die, with no saga. */
  'dice.roll': app<{ faces: Faces; value: number; total: Total }>()(
    z.object({
      kind: DieKind.exclude(['botch']),
      faces: Faces.optional(),
      rules: z.array(Name).default([]),
      seed: Seed.optional(),
    }),
  ),
}

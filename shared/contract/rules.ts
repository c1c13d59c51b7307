import { z } from 'zod'
import type { Trait } from '../character'
import { DieKind, Faces, Seed } from '../dice'
import { Name } from '../fields'
import type { Spell } from '../spell'
import type { Total } from '../total'
import type { Option } from '../views/finding'
import type { BookRow } from './journal'
import { at } from './people'
import { app, query } from './spec'

/** What the pickers of a form offer. */
export interface Choices {
  people: { id: string; name: string }[]
  books: BookRow[]
  stores: { id: string; name: string }[]
  abilities: string[]
  spells: Spell[]
}

export const rules = {
  'rules.choices': query<Choices>()(z.object({ at })),
  /** What a picker of this list offers. */
  'rules.options': query<Option[]>()(z.object({ from: Name, at })),
  'rules.traits': query<Trait[]>()(z.object({})),
  /** One die, with no saga. */
  'dice.roll': app<{ faces: Faces; value: number; total: Total }>()(
    z.object({
      kind: DieKind.exclude(['botch', 'd6']),
      faces: Faces.optional(),
      rules: z.array(Name).default([]),
      seed: Seed.optional(),
    }),
  ),
}

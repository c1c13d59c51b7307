import { z } from 'zod'
import type { Trait } from '../character'
import { DieKind, Faces, Seed } from '../dice'
import { Name } from '../fields'
import type { RulebookId } from '../rulebooks'
import type { Spell } from '../spell'
import type { Total } from '../total'
import type { Option } from '../views/finding'
import type { BookRow } from './journal'
import { at } from './people'
import { app, query } from './spec'

/** What the pickers of a form offer. */
export interface Choices {
  /** `virtues` are the ids of those that may open a field. */
  people: { id: string; name: string; virtues: string[] }[]
  books: BookRow[]
  stores: { id: string; name: string }[]
  abilities: string[]
  spells: (Spell & { book?: RulebookId })[]
  /** The house rules in force, by their ids without the pack. */
  rules: string[]
}

export const rules = {
  'rules.choices': query<Choices>()(z.object({ at })),
  /** What a picker of this list offers. */
  'rules.options': query<Option[]>()(z.object({ from: Name, at })),
  /** For each name, null if the catalogue knows it, or else the names that may have been meant. */
  'rules.unknownTraits': query<(string[] | null)[]>()(
    z.object({ names: z.array(z.string().max(200)).max(200), at }),
  ),
  /** `asks` is a question whose answer goes in brackets after the name. */
  'rules.traits': query<(Trait & { asks?: string; type: string; book?: RulebookId })[]>()(z.object({})),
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

import { z } from 'zod'
import { type Item, ItemKind } from '../catalogue'
import { Name } from '../fields'
import type { Printed, RulebookId } from '../rulebooks'
import { Rulebook } from '../topics/rulebooks'
import { at } from './people'
import { app, command, query } from './spec'

export interface CatalogueRow {
  kind: ItemKind
  id: string
  item: Item
  printed: Printed
  figures: string
  /** For a Virtue or Flaw, the numbers that it changes. With none, it is for the troupe to play. */
  workings?: string[]
  source: 'book' | 'rule' | 'changed' | 'own'
}

export const catalogue = {
  'catalogue.list': query<CatalogueRow[]>()(
    z.object({ kind: ItemKind.optional(), everyBook: z.boolean().default(false), at }),
  ),
  /** What every book prints, with no saga. */
  'catalogue.printed': app<CatalogueRow[]>()(z.object({ kind: ItemKind })),
  /** The books that the saga uses. */
  'catalogue.books': query<readonly RulebookId[]>()(z.object({ at })),
  /** Takes books up or puts them aside, from `at` on. */
  'catalogue.choose': command()(
    z.object({ on: z.array(Rulebook).default([]), off: z.array(Rulebook).default([]), at }),
  ),
  /** Adds an item, or with `was` changes the one of that name. The fields are those of its kind. It holds from `at` on. */
  'catalogue.save': command()(
    z.object({ kind: ItemKind, item: z.record(z.string(), z.unknown()), was: Name.optional(), at }),
  ),
  /** Takes out the GM's own item, or her change to the book's. */
  'catalogue.remove': command()(z.object({ kind: ItemKind, name: Name, at })),
}

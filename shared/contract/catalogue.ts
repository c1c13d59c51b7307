import { z } from 'zod'
import { type Item, ItemKind } from '../catalogue'
import { Name } from '../fields'
import { at } from './people'
import { command, query } from './spec'

export interface CatalogueRow {
  kind: ItemKind
  item: Item
  figures: string
  /** For a Virtue or Flaw, the numbers that it changes. With none, it is for the troupe to play. */
  workings?: string[]
  source: 'book' | 'rule' | 'changed' | 'own'
}

export const catalogue = {
  'catalogue.list': query<CatalogueRow[]>()(z.object({ kind: ItemKind.optional(), at })),
  /** Adds an item, or with `was` changes the one of that name. The fields are those of its kind. It holds from `at` on. */
  'catalogue.save': command()(
    z.object({ kind: ItemKind, item: z.record(z.string(), z.unknown()), was: Name.optional(), at }),
  ),
  /** Takes out the GM's own item, or her change to the book's. */
  'catalogue.remove': command()(z.object({ kind: ItemKind, name: Name, at })),
}

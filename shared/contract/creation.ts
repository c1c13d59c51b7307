import { z } from 'zod'
import { Build, type BuildPreview, type TemplateView } from '../build'
import { type Item, ItemKind } from '../catalogue'
import { Name } from '../fields'
import { at } from './people'
import { app, command, query } from './spec'

export interface CatalogueRow {
  kind: ItemKind
  item: Item
  figures: string
  /** For a Virtue or Flaw, the numbers that it changes. With none, it is for the troupe to play. */
  workings?: string[]
  source: 'book' | 'rule' | 'changed' | 'own'
}

export const creation = {
  'catalogue.list': query<CatalogueRow[]>()(z.object({ kind: ItemKind.optional(), at })),
  /** Adds an item, or with `was` changes the one of that name. The fields are those of its kind. */
  'catalogue.save': command()(
    z.object({ kind: ItemKind, item: z.record(z.string(), z.unknown()), was: Name.optional() }),
  ),
  /** Takes out the GM's own item, or her change to the book's. */
  'catalogue.remove': command()(z.object({ kind: ItemKind, name: Name })),
  /** What can be built, and the character that is half built, if there is one. */
  'builder.open': query<{ templates: TemplateView[]; build: Build | null }>()(z.object({ at })),
  /** With null, gives the half-built character up. */
  'builder.keep': app()(z.object({ build: Build.nullable() })),
  'builder.preview': query<BuildPreview>()(z.object({ build: Build, at })),
  'builder.finish': command<{ id: string }>()(z.object({ build: Build, at })),
}

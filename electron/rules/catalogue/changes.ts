import type { Ruleset } from '#rules/engine/ruleset'
import type { Item, ItemKind } from '#shared/catalogue'
import { folded } from '#shared/words'
import type { TraitEntry } from './trait-entry'
import { findTrait, type TraitFinder, traitFinder, TRAITS } from './traits'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** Items added, replaced or hidden while it is in force. */
    catalogue?: CatalogueChanges
  }
}

type Entry<Kind extends ItemKind> = Kind extends 'traits' ? TraitEntry : Item<Kind>

interface Change<One> {
  /** One with the name of an earlier item takes its place. */
  items?: readonly One[]
  /** By name. `all` leaves only the items that this change brings. */
  hide?: readonly string[] | 'all'
}

/** What an edition or a house rule does to the catalogue. Keep it in a constant: lookups are cached by it. */
export type CatalogueChanges = { [Kind in ItemKind]?: Change<Entry<Kind>> }

export const changed = <One extends { name: string }>(
  list: readonly One[],
  { items = [], hide = [] }: Change<One>,
): readonly One[] => {
  if (!items.length && !hide.length) return list
  const byName = new Map(hide === 'all' ? [] : list.map((item) => [folded(item.name), item]))
  if (hide !== 'all') for (const name of hide) byName.delete(folded(name))
  for (const item of items) byName.set(folded(item.name), item)
  return [...byName.values()]
}

export const changesTo = <Kind extends ItemKind>(rules: Ruleset, kind: Kind): Change<Entry<Kind>>[] =>
  rules.variants.flatMap(({ catalogue }) => (catalogue?.[kind] as Change<Entry<Kind>> | undefined) ?? [])

/** A finder for each run of changes, since every total looks up every Virtue of a character. */
interface Layer {
  entries: readonly TraitEntry[]
  find: TraitFinder
  next: WeakMap<object, Layer>
}
const BOOK: Layer = { entries: TRAITS, find: findTrait, next: new WeakMap() }

const over = (below: Layer, change: Change<TraitEntry>): Layer => {
  const known = below.next.get(change)
  if (known) return known
  const entries = changed(below.entries, change)
  const layer = { entries, find: traitFinder(entries), next: new WeakMap() }
  below.next.set(change, layer)
  return layer
}

/** Finds Virtues and Flaws as the edition and the house rules in force have them. */
export const traitsUnder = ({ variants }: Ruleset): TraitFinder =>
  variants.reduce((below, { catalogue }) => (catalogue?.traits ? over(below, catalogue.traits) : below), BOOK)
    .find

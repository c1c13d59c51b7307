import type { Modifier } from '#rules/engine/modifier'
import type { State } from '#rules/engine/state'
import type { Item, ItemKind, TraitItem } from '#shared/catalogue'
import type { Undated } from '#shared/lists'
import { type Printed, USUAL_RULEBOOKS } from '#shared/rulebooks'
import type { Season } from '#shared/season'
import type { TotalName } from '#shared/total-names'
import { folded } from '#shared/words'
import type { Catalogue, CatalogueChanges } from './catalogue'
import { idOf, type TraitEntry } from './trait-entry'

/** The GM's own items, and her changes to the book's. Each version holds from its season on. */

type Version = Undated['catalogue']

export const itemKey = (kind: string, name: string): string => `${kind} ${folded(name)}`
export const versionKey = ({ kind, item, since }: Version): string =>
  itemKey(kind, item.name) + (since === undefined ? '' : `@${since}`)

/** Her items as they stand in a season, by `itemKey`. */
export const ownItems = (state: State, season: Season): Map<string, { kind: ItemKind; item: Item }> => {
  const versions = [...state.undated('catalogue').values()]
    .filter(({ since = 0 }) => since <= season)
    .sort((a, b) => (a.since ?? 0) - (b.since ?? 0))
  const items = new Map<string, { kind: ItemKind; item: Item }>()
  for (const { kind, item, removed } of versions)
    if (removed) items.delete(itemKey(kind, item.name))
    else items.set(itemKey(kind, item.name), { kind: kind as ItemKind, item })
  return items
}

/** The names whose bracket is an Art or Ability, to which their terms are then confined. */
const OF_A_SUBJECT = /\((Art|Ability|Form|Technique|Characteristic)\)/

export const isSupplement = (item?: Printed): boolean =>
  item?.book !== undefined && !USUAL_RULEBOOKS.includes(item.book)

/**
 * Her numbers count on top of those of the printed item that hers changes or copies. One that merely has the name of a
 * supplement's item was made in its stead, and must not count twice.
 */
const entryOf = (printed: Catalogue, item: TraitItem): TraitEntry & Printed => {
  const namesake = printed.traitWithId(item.like ?? idOf(item))
  const original = isSupplement(namesake) && !item.like && item.changes?.length ? undefined : namesake
  const own = (item.changes ?? []).map(({ total, add, times, subject }): Modifier => ({
    total: total as TotalName,
    add,
    times,
    round: 'up',
    when: subject ? { subject } : OF_A_SUBJECT.test(item.name) ? { chosen: true } : undefined,
  }))
  const modifiers = own.length ? [...(original?.modifiers ?? []), ...own] : original?.modifiers
  const { marks, rule, asks, alsoTeaches, brings, limits } = original ?? {}
  return {
    ...(item.like ? original : undefined),
    ...item,
    // Whichever book the original is from, hers is on offer.
    book: undefined,
    id: idOf(item),
    modifiers,
    marks,
    rule,
    asks,
    alsoTeaches,
    brings,
    limits,
  }
}

/** By the list of versions, which is replaced whenever one changes, then by the printed catalogue and the latest change. */
const WORKED_OUT = new WeakMap<object, WeakMap<Catalogue, Map<Season, Catalogue>>>()

export const withOwnItems = (printed: Catalogue, state: State, season: Season): Catalogue => {
  const versions = state.undated('catalogue')
  if (!versions.size) return printed
  const latest = Math.max(...[...versions.values()].map(({ since = 0 }) => (since <= season ? since : 0)))
  const byPrinted = WORKED_OUT.get(versions) ?? new WeakMap<Catalogue, Map<Season, Catalogue>>()
  const bySeason = byPrinted.get(printed) ?? new Map<Season, Catalogue>()
  WORKED_OUT.set(versions, byPrinted.set(printed, bySeason))
  const known = bySeason.get(latest)
  if (known) return known
  const changes: Record<string, { items: Item[] }> = {}
  for (const { kind, item } of ownItems(state, season).values())
    (changes[kind] ??= { items: [] }).items.push(
      kind === 'traits' ? entryOf(printed, item as TraitItem) : item,
    )
  const catalogue = printed.with(changes as CatalogueChanges)
  bySeason.set(latest, catalogue)
  return catalogue
}

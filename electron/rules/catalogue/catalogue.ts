import type { Item, ItemKind } from '#shared/catalogue'
import type { Trait } from '#shared/character'
import { folded } from '#shared/words'
import { Names } from './names'
import { idOf, type TraitEntry } from './trait-entry'
import { type FoundTrait, TraitReader } from './trait-reader'

declare module '#rules/engine/ruleset' {
  interface Ruleset {
    catalogue: Catalogue
  }
  interface Variant {
    /** Items added, replaced or hidden while it is in force. */
    catalogue?: CatalogueChanges
  }
}

type Entry<Kind extends ItemKind> = Kind extends 'traits' ? TraitEntry : Item<Kind>
type Lists = { [Kind in ItemKind]: readonly Entry<Kind>[] }

interface Change<One> {
  /** One with the name of an earlier item takes its place. */
  items?: readonly One[]
  /** By name. `all` leaves only the items that this change brings. */
  hide?: readonly string[] | 'all'
}

/** What an edition, a house rule or the GM does to the catalogue. Keep it in a constant, and it is worked out once. */
export type CatalogueChanges = { [Kind in ItemKind]?: Change<Entry<Kind>> }

const changed = <One extends { name: string }>(
  list: readonly One[],
  { items = [], hide = [] }: Change<One>,
): One[] => {
  const byName = new Map(hide === 'all' ? [] : list.map((item) => [folded(item.name), item]))
  if (hide !== 'all') for (const name of hide) byName.delete(folded(name))
  for (const item of items) byName.set(folded(item.name), item)
  return [...byName.values()]
}

/** The items in force, by kind. It never changes, and builds each index when it is first asked for. */
export class Catalogue {
  private readonly names = new Map<ItemKind, Names<Item>>()
  private readonly later = new WeakMap<CatalogueChanges, Catalogue>()
  private traitsById?: Map<string, TraitEntry>
  private reader?: TraitReader

  constructor(private readonly lists: Lists) {}

  with(changes: CatalogueChanges): Catalogue {
    const known = this.later.get(changes)
    if (known) return known
    const lists = Object.entries(changes).map(([kind, change]) => [
      kind,
      changed<Item>(this.lists[kind as ItemKind], change),
    ])
    const catalogue = new Catalogue({ ...this.lists, ...Object.fromEntries(lists) })
    this.later.set(changes, catalogue)
    return catalogue
  }

  items<Kind extends ItemKind>(kind: Kind): Lists[Kind] {
    return this.lists[kind]
  }

  /** The item that is meant by a name, however it is spelt. */
  named<Kind extends ItemKind>(kind: Kind, name: string): Entry<Kind> | undefined {
    const names = this.names.get(kind) ?? new Names<Item>(this.lists[kind].map((item) => [item.name, item]))
    this.names.set(kind, names)
    return names.read(name) as Entry<Kind> | undefined
  }

  /** The same for a Virtue or Flaw, whose name may hold a choice. */
  traitNamed(name: string): FoundTrait | undefined {
    return this.traitReader.read(name)
  }

  likelyTraits(name: string): string[] {
    return this.traitReader.likely(name)
  }

  traitWithId(id: string): TraitEntry | undefined {
    this.traitsById ??= new Map(this.lists.traits.map((entry) => [idOf(entry), entry]))
    return this.traitsById.get(id)
  }

  /** What a character's Virtue or Flaw is. The name of one that was unknown is tried again, as it may have been added since. */
  trait({ id, choice, times, name }: Trait): FoundTrait | undefined {
    const entry = id === undefined ? undefined : this.traitWithId(id)
    return entry ? { entry, choice, times } : this.traitNamed(name)
  }

  /** A Virtue or Flaw as it is stored. One whose name cannot be read keeps the id that it came with. */
  identified<One extends Trait>(trait: One): One {
    const found = this.traitNamed(trait.name)
    if (!found) return trait
    const { id, choice, times, ...rest } = trait
    return {
      ...rest,
      id: idOf(found.entry),
      ...(found.choice && { choice: found.choice }),
      ...(found.times && { times: found.times }),
    } as One
  }

  private get traitReader(): TraitReader {
    return (this.reader ??= new TraitReader(this.lists.traits))
  }
}

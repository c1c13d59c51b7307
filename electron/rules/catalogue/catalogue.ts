import type { Item, ItemKind } from '#shared/catalogue'
import type { Trait } from '#shared/character'
import { once, oncePer } from '#shared/once'
import { isPrintedIn, type Printed, RULEBOOK_IDS, type RulebookId } from '#shared/rulebooks'
import type { Spell } from '#shared/spell'
import { folded } from '#shared/words'
import { Names, spellingOf } from './names'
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
export type Lists = { [Kind in ItemKind]: readonly (Entry<Kind> & Printed)[] }
type Listed = Printed & { name: string }

interface Change<One> {
  /** One with the name of an earlier item takes its place. */
  items?: readonly One[]
  /** By name. `all` leaves only the items that this change brings. */
  hide?: readonly string[] | 'all'
}

/** What an edition, a house rule or the GM does to the catalogue. Keep it in a constant, and it is worked out once. */
export type CatalogueChanges = { [Kind in ItemKind]?: Change<Entry<Kind>> }

const changed = (list: readonly Listed[], { items = [], hide = [] }: Change<Listed>): Listed[] => {
  const byName = new Map(hide === 'all' ? [] : list.map((item) => [folded(item.name), item]))
  if (hide !== 'all') for (const name of hide) byName.delete(folded(name))
  for (const item of items) byName.set(folded(item.name), item)
  return [...byName.values()]
}

const isSupplements = ({ book }: Printed): boolean => book !== undefined && book !== 'core'

/** The items in force, by kind. It never changes, and builds each list and index when it is first asked for. */
export class Catalogue {
  private readonly lists = new Map<ItemKind, readonly Listed[]>()
  private readonly offered = new Map<ItemKind, readonly Listed[]>()
  private readonly names = new Map<ItemKind, Names<Listed>>()
  private readonly later = new WeakMap<CatalogueChanges, Catalogue>()
  private readonly choices = new Map<string, Catalogue>()
  private traitsById?: Map<string, TraitEntry>
  private coreById?: Map<string, TraitEntry>
  private coreByName?: Map<string, FoundTrait>
  private reader?: TraitReader
  private spelt?: Map<string, Listed>

  constructor(
    private readonly listOf: (kind: ItemKind) => readonly Listed[],
    /** The core book's Virtues and Flaws. Most sheets have no others, and are read without building the rest. */
    private readonly coreTraits: () => readonly Listed[],
    /** The books whose items are on offer. Those of the others are known all the same. */
    readonly books: readonly RulebookId[] = RULEBOOK_IDS,
  ) {}

  with(changes: CatalogueChanges): Catalogue {
    return oncePer(
      this.later,
      changes,
      () =>
        new Catalogue(
          (kind) => {
            const change = changes[kind]
            return change ? changed(this.all(kind), change) : this.all(kind)
          },
          once(() => (changes.traits ? changed(this.coreTraits(), changes.traits) : this.coreTraits())),
          this.books,
        ),
    )
  }

  offering(books: readonly RulebookId[]): Catalogue {
    return oncePer(
      this.choices,
      books.join(),
      () => new Catalogue((kind) => this.all(kind), this.coreTraits, books),
    )
  }

  /** What is known, from every book. To look up what is already on a sheet, use this or `named`. */
  all<Kind extends ItemKind>(kind: Kind): Lists[Kind] {
    return oncePer(this.lists, kind, () => this.listOf(kind)) as Lists[Kind]
  }

  /** What is on offer: the items of the chosen books, of house rules and of the GM. */
  items<Kind extends ItemKind>(kind: Kind): Lists[Kind] {
    return oncePer(this.offered, kind, () => {
      const all: readonly Listed[] = this.all(kind)
      return all.filter((item) => !item.book || isPrintedIn(item, this.books))
    }) as Lists[Kind]
  }

  /**
   * The item that is meant by a name, however it is spelt, and whether or not its book is chosen. Only a supplement's
   * spell must be spelt right: there are so many that a GM's own "Tongue of Flame" would be taken for "Flame Tongue".
   */
  named<Kind extends ItemKind>(kind: Kind, name: string): Lists[Kind][number] | undefined {
    const names = oncePer(this.names, kind, () => {
      const all: readonly Listed[] = this.all(kind)
      const forgiven = kind === 'spells' ? all.filter((item) => !isSupplements(item)) : all
      return new Names([
        ...forgiven.map((item) => [item.name, item] as const),
        ...forgiven.flatMap((item) => (item.otherNames ?? []).map((name) => [name, item] as const)),
      ])
    })
    const spelt = kind === 'spells' ? this.spellSpelt(name) : undefined
    return (spelt ?? names.read(name)) as Lists[Kind][number] | undefined
  }

  /** What the catalogue says of a known spell. One that only shares its name with a supplement's is the GM's own. */
  spell({ name, technique, form }: Spell): Lists['spells'][number] | undefined {
    const item = this.named('spells', name)
    return item && (!isSupplements(item) || (item.technique === technique && item.form === form))
      ? item
      : undefined
  }

  /** The same for a Virtue or Flaw, whose name may hold a choice. */
  traitNamed(name: string): FoundTrait | undefined {
    this.coreByName ??= new Map(this.inCore.map((entry) => [entry.name, { entry }]))
    return this.coreByName.get(name) ?? this.traitReader.read(name)
  }

  likelyTraits(name: string): string[] {
    return this.traitReader.likely(name)
  }

  traitWithId(id: string): (TraitEntry & Printed) | undefined {
    this.coreById ??= new Map(this.inCore.map((entry) => [idOf(entry), entry]))
    const inCore = this.coreById.get(id)
    if (inCore) return inCore
    this.traitsById ??= new Map(this.all('traits').map((entry) => [idOf(entry), entry]))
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

  /** An index may turn a name round at a comma: "Pestilence, Ward the Cruel Touch of". */
  private spellSpelt(name: string): Listed | undefined {
    this.spelt ??= new Map(this.all('spells').map((item) => [spellingOf(item.name), item]))
    return (
      this.spelt.get(spellingOf(name)) ?? this.spelt.get(spellingOf(name.replace(/^([^,]*),(.*)$/, '$2 $1')))
    )
  }

  private get inCore(): Lists['traits'] {
    return this.coreTraits() as Lists['traits']
  }

  private get traitReader(): TraitReader {
    return (this.reader ??= new TraitReader(this.all('traits')))
  }
}

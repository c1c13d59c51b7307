import { rulesetFor } from '#rules/assemble'
import type { Catalogue } from '#rules/catalogue/catalogue'
import { BOOKS } from '#rules/catalogue/index'
import { idFor } from '#rules/catalogue/names'
import { isSupplement, itemKey, ownItems, versionKey } from '#rules/catalogue/own'
import { idOf, type TraitEntry } from '#rules/catalogue/trait-entry'
import type { World } from '#rules/engine/ruleset'
import { freeKey } from '#rules/game/characters/traits'
import { figuresOf, workingsOf } from '#rules/game/creation/describe'
import { type Item, ItemKind, ITEMS, type TraitItem } from '#shared/catalogue'
import type { catalogue, CatalogueRow } from '#shared/contract/catalogue'
import type { Undated } from '#shared/lists'
import { Refusal } from '#shared/refusal'
import { type Printed, RULEBOOK_IDS, RULEBOOKS } from '#shared/rulebooks'
import type { Season } from '#shared/season'
import { TOTAL_NAMES } from '#shared/total-names'
import { alphabetical, folded } from '#shared/words'
import { parsed } from '../parse'
import { withNamesRead } from '../read-names'
import type { Saga } from '../saga'
import { done, type Handlers } from './handler'

/** The catalogue of the edition and house rules, without the GM's own items. */
const printedIn = ({ rules, state }: World): Catalogue => rulesetFor(rules.edition, state.rules).catalogue

const byName = <One extends { name: string }>(items: readonly One[]): Map<string, One> =>
  new Map(items.map((item) => [folded(item.name), item]))

const rowsOf = (kind: ItemKind, items: readonly Item[], world?: World): CatalogueRow[] => {
  const own = world && ownItems(world.state, world.season)
  const inBooks = byName<Item & Printed>(BOOKS.all(kind))
  const inRules = world && byName<Item>(printedIn(world).all(kind))
  return items
    .map((item): CatalogueRow => {
      const edited = own?.get(itemKey(kind, item.name))?.item
      const original = inBooks.get(folded(item.name))
      const { book, chapter, alsoIn } = original ?? {}
      return {
        kind,
        id: ('id' in item && item.id) || idFor(item.name),
        // Parsing leaves out a trait's mechanics, which are for the rules alone and may hold functions.
        item: edited ?? (kind === 'traits' ? ITEMS.traits.parse(item) : item),
        printed: { book, chapter, alsoIn },
        figures: figuresOf(kind, item),
        workings: kind === 'traits' ? workingsOf(item as TraitEntry) : undefined,
        source: edited
          ? inRules?.has(folded(item.name))
            ? 'changed'
            : 'own'
          : item === original
            ? 'book'
            : 'rule',
      }
    })
    .sort((a, b) => alphabetical(folded(a.item.name), folded(b.item.name)))
}

/** A catalogue never changes, so each of its lists is put into rows once. */
const ROWS = new WeakMap<readonly Item[], CatalogueRow[]>()

const rowsIn = (world: World, kind: ItemKind, everyBook: boolean): CatalogueRow[] => {
  const items = world.rules.catalogue[everyBook ? 'all' : 'items'](kind)
  const rows = ROWS.get(items) ?? rowsOf(kind, items, world)
  ROWS.set(items, rows)
  return rows
}

/** A change in the saga's first season holds from the start. */
const keepVersion = (saga: Saga, season: Season, version: Omit<Undated['catalogue'], 'since'>): void => {
  const dated: Undated['catalogue'] = season > saga.info.start ? { ...version, since: season } : version
  const earlier = ownItems(saga.at(season).state, (dated.since ?? 0) - 1).has(
    itemKey(version.kind, version.item.name),
  )
  saga.setUndated('catalogue', versionKey(dated), version.removed && !earlier ? null : dated)
  saga.journal.earliestChange = Math.min(saga.journal.earliestChange, dated.since ?? 0)
}

/** Her own Virtue keeps its id under a new name. A printed one under a new name is a copy, which works as it does. */
const withId = (world: World, item: TraitItem, was?: string): TraitItem => {
  for (const { total, add, times } of item.changes ?? []) {
    if (!Object.hasOwn(TOTAL_NAMES, total))
      throw new Refusal(`There is no total called “${total}”. Choose one from the list.`)
    if (add === undefined && times === undefined)
      throw new Refusal('Say what each change adds to its total, or multiplies it by.')
  }
  const { catalogue } = world.rules
  const printed = printedIn(world)
  const before = catalogue.all('traits').find(({ name }) => folded(name) === folded(was ?? ''))
  const source = before ? idOf(before) : item.id
  const original = printed.traitWithId(source ?? '')
  const like = item.like && (printed.traitWithId(item.like) ?? printed.traitNamed(item.like)?.entry)
  if (item.like && !like) throw new Refusal(`“${item.like}” is not among the printed Virtues and Flaws.`)
  const isCopy = original && folded(original.name) !== folded(item.name)
  const id =
    before && !isCopy ? idOf(before) : freeKey(idFor(item.name), (id) => Boolean(catalogue.traitWithId(id)))
  const worksAs = like || (isCopy || isSupplement(original) ? original : undefined)
  return { ...item, id, like: worksAs && idOf(worksAs) }
}

export const catalogueHandlers: Handlers<typeof catalogue> = {
  'catalogue.list': (saga, { kind, everyBook, at }) =>
    (kind ? [kind] : ItemKind.options).flatMap((one) => rowsIn(saga.at(at), one, everyBook)),

  'catalogue.printed': (_session, { kind }) => rowsOf(kind, BOOKS.all(kind)),

  'catalogue.books': (saga, { at }) => saga.at(at).rules.catalogue.books,

  'catalogue.choose': (saga, { at: season = saga.info.current, ...asked }) => {
    if (asked.off.includes('core')) throw new Refusal('Every saga uses the core book.')
    const { books } = saga.at(season).rules.catalogue
    const on = RULEBOOK_IDS.filter(
      (id) => asked.on.includes(id) && !asked.off.includes(id) && !books.includes(id),
    )
    const off = books.filter((id) => asked.off.includes(id))
    if (on.length || off.length) saga.record({ kind: 'rulebooks', on, off }, { season })
    return done('choose the saga’s books')
  },

  'catalogue.save': (saga, { kind, item: given, was, at: season = saga.info.current }) => {
    const world = saga.at(season)
    const typed = withNamesRead<Item>(ITEMS[kind], parsed(ITEMS[kind], given), () => world)
    const key = itemKey(kind, typed.name)
    const renamed = key !== itemKey(kind, was ?? '')
    if (!folded(typed.name)) throw new Refusal('The name needs a letter or a digit.')
    const namesake = byName<Item & Printed>(world.rules.catalogue.all(kind)).get(folded(typed.name))
    if (renamed && namesake)
      throw new Refusal(
        `The catalogue already has ${typed.name}${namesake.book ? `, from ${RULEBOOKS[namesake.book]}` : ''}. Change that one, or choose another name.`,
      )
    const item = kind === 'traits' ? withId(world, typed as TraitItem, was) : typed
    const old = ownItems(world.state, season).get(itemKey(kind, was ?? ''))
    if (old && renamed) keepVersion(saga, season, { ...old, removed: true })
    keepVersion(saga, season, { kind, item })
    return done(was ? `change ${item.name} in the catalogue` : `add ${item.name} to the catalogue`)
  },

  'catalogue.remove': (saga, { kind, name, at: season = saga.info.current }) => {
    const old = ownItems(saga.at(season).state, season).get(itemKey(kind, name))
    if (!old) throw new Refusal(`${name} is not an item that you added or changed.`)
    keepVersion(saga, season, { ...old, removed: true })
    return done(`remove your ${name} from the catalogue`)
  },
}

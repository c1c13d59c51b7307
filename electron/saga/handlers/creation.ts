import { CATALOGUE } from '#rules/catalogue/index'
import { itemKey, itemNamed, itemsOf, printedItems, traitsIn } from '#rules/catalogue/own'
import { create, templateView } from '#rules/game/creation/create'
import { figuresOf, workingsOf } from '#rules/game/creation/describe'
import type { World } from '#rules/engine/ruleset'
import { Build } from '#shared/build'
import { type Item, ItemKind, ITEMS } from '#shared/catalogue'
import { Profile } from '#shared/character'
import type { CatalogueRow, creation } from '#shared/contract/creation'
import { PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { TOTAL_NAMES } from '#shared/total-names'
import { alphabetical, folded } from '#shared/words'
import { parsed } from '../parse'
import { done, type Handlers } from './handler'
import { addPerson } from './people'

const DRAFT = 'builder'

const rowsOf = (world: World, kind: ItemKind): CatalogueRow[] => {
  const { state, rules } = world
  const book = new Set<Item>(CATALOGUE[kind])
  const printed = new Set(printedItems(kind, rules).map(({ name }) => folded(name)))
  const findTrait = traitsIn(world)
  return itemsOf(state, kind, rules)
    .map((item): CatalogueRow => {
      const own = state.undated('catalogue').has(itemKey(kind, item.name))
      const entry = kind === 'traits' ? findTrait(item.name)?.entry : undefined
      return {
        kind,
        // Parsing leaves out a trait's mechanics, which are for the rules alone and may hold functions.
        item: kind === 'traits' ? ITEMS.traits.parse(item) : item,
        figures: figuresOf(kind, item),
        workings: entry && workingsOf(entry),
        source: own ? (printed.has(folded(item.name)) ? 'changed' : 'own') : book.has(item) ? 'book' : 'rule',
      }
    })
    .sort((a, b) => alphabetical(folded(a.item.name), folded(b.item.name)))
}

export const creationHandlers: Handlers<typeof creation> = {
  'catalogue.list': (saga, { kind, at }) => {
    const world = saga.at(at)
    return (kind ? [kind] : ItemKind.options).flatMap((one) => rowsOf(world, one))
  },
  'catalogue.save': (saga, { kind, item: given, was }) => {
    const item: Item = parsed(ITEMS[kind], given)
    const { state, rules } = saga.at()
    const key = itemKey(kind, item.name)
    if (!folded(item.name)) throw new Refusal('The name needs a letter or a digit.')
    if ((!was || key !== itemKey(kind, was)) && itemNamed(state, kind, item.name, rules))
      throw new Refusal(`The catalogue already has ${item.name}. Change that one, or choose another name.`)
    for (const { total, add, times } of ('changes' in item && item.changes) || []) {
      if (!Object.hasOwn(TOTAL_NAMES, total))
        throw new Refusal(`There is no total called “${total}”. Choose one from the list.`)
      if (add === undefined && times === undefined)
        throw new Refusal('Say what each change adds to its total, or multiplies it by.')
    }
    if (was) saga.setUndated('catalogue', itemKey(kind, was), null)
    saga.setUndated('catalogue', key, { kind, item })
    return done(was ? `change ${item.name} in the catalogue` : `add ${item.name} to the catalogue`)
  },
  'catalogue.remove': (saga, { kind, name }) => {
    const key = itemKey(kind, name)
    if (!saga.undated('catalogue').has(key))
      throw new Refusal(`${name} is not an item that you added or changed.`)
    saga.setUndated('catalogue', key, null)
    return done(`remove your ${name} from the catalogue`)
  },
  'builder.open': (saga, { at }) => {
    const { templates } = saga.at(at).rules.creation
    const kept = Build.safeParse(saga.store.draft(DRAFT)).data
    return {
      templates: Object.entries(templates).map(([id, template]) => templateView(id, template)),
      build: kept && Object.hasOwn(templates, kept.template) ? kept : null,
    }
  },
  'builder.keep': ({ saga }, { build }) => {
    saga.store.keepDraft(DRAFT, build ?? {})
    return null
  },
  'builder.preview': (saga, { build, at }) => create(saga.at(at), build).preview,
  'builder.finish': (saga, { build, at: season = saga.info.current }) => {
    if (!build.name) throw new Refusal('Give the character a name, under Concept.')
    const { sheet } = create(saga.at(season), build)
    const id = addPerson(saga, Profile.parse(build), sheet, { season, phase: PHASE.opening })
    return { label: `add ${build.name}`, value: { id } }
  },
}

import type { Item, ItemKind } from '#shared/catalogue'
import { Spell } from '#shared/spell'
import { folded } from '#shared/words'
import type { World, Ruleset } from '#rules/engine/ruleset'
import type { State } from '#rules/engine/state'
import { ABILITY_NAMES } from './abilities'
import { changed, changesTo, traitsUnder } from './changes'
import { CATALOGUE } from './index'
import { type TraitFinder, traitFinder } from './traits'

/** The key under which the GM's own item, or her change to the book's, is kept. */
export const itemKey = (kind: ItemKind, name: string): string => `${kind} ${folded(name)}`

export const ownItems = <Kind extends ItemKind>(state: State, kind: Kind): Item<Kind>[] =>
  [...state.undated('catalogue').values()]
    .filter((one) => one.kind === kind)
    .map(({ item }) => item as Item<Kind>)

/** The book's items, as the edition and house rules have them if those are given. */
export const printedItems = <Kind extends ItemKind>(kind: Kind, rules?: Ruleset): readonly Item<Kind>[] =>
  (rules ? changesTo(rules, kind) : []).reduce(
    (items, change) => changed(items, change as { items?: Item<Kind>[] }),
    CATALOGUE[kind] as readonly Item<Kind>[],
  )

/** The catalogue of one saga: the printed items as the GM has changed them, and her own. */
export const itemsOf = <Kind extends ItemKind>(
  state: State,
  kind: Kind,
  rules?: Ruleset,
): readonly Item<Kind>[] => changed(printedItems(kind, rules), { items: ownItems(state, kind) })

export const itemNamed = <Kind extends ItemKind>(
  state: State,
  kind: Kind,
  name: string,
  rules?: Ruleset,
): Item<Kind> | undefined => {
  const key = folded(name)
  return itemsOf(state, kind, rules).find((item) => item.name === name || folded(item.name) === key)
}

/** Finds among the GM's items. Her "Puissant (Ability)" must not take what is the book's "Puissant (Art)". */
export const ownTraits = (state: State, printed: TraitFinder): TraitFinder => {
  const own = traitFinder(ownItems(state, 'traits'))
  return (name) => {
    const mine = own(name)
    const book = mine?.choice ? printed(name) : undefined
    return book && book.entry.name !== mine?.entry.name ? undefined : mine
  }
}

/** Finds Virtues and Flaws in a saga's catalogue. One that the GM has changed keeps its built-in terms. */
export const traitsIn = ({ state, rules }: World): TraitFinder => {
  const printed = traitsUnder(rules)
  const own = ownTraits(state, printed)
  return (name) => {
    const mine = own(name)
    if (!mine) return printed(name)
    const book = printed(mine.entry.name)?.entry
    if (book?.name !== mine.entry.name) return mine
    return { ...mine, entry: { ...mine.entry, modifiers: book.modifiers, marks: book.marks } }
  }
}

/** The Abilities that can go on a sheet as they are named. */
export const abilityNames = ({ state, rules }: World): string[] => {
  const names = itemsOf(state, 'abilities', rules).map(({ name }) => name)
  const usualChoices = ABILITY_NAMES.filter((name) => !CATALOGUE.abilities.some((item) => item.name === name))
  return [
    ...new Set([
      ...names.filter((name) => !name.includes('(')),
      ...usualChoices.map((name) => rules.procedures.abilityFor(name)),
    ]),
  ]
}

const LEAST_GENERAL = 5

/** The catalogue's spells as a sheet takes them. A General spell is offered at the first magnitude. */
export const spellsOffered = ({ state, rules }: World): Spell[] =>
  itemsOf(state, 'spells', rules).map((item) => Spell.parse({ ...item, level: item.level ?? LEAST_GENERAL }))

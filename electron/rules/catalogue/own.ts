import type { Item, ItemKind } from '#shared/catalogue'
import { folded } from '#shared/words'
import type { State } from '../state'
import { CATALOGUE } from './index'

/** The key under which the GM's own item, or her change to the book's, is kept. */
export const itemKey = (kind: ItemKind, name: string): string => `${kind} ${folded(name)}`

/** The catalogue of one saga: the book's items as the GM has changed them, and her own. */
export const itemsOf = <Kind extends ItemKind>(state: State, kind: Kind): readonly Item<Kind>[] => {
  const own = [...state.undated('catalogue').values()]
    .filter((one) => one.kind === kind)
    .map(({ item }) => item as Item<Kind>)
  if (!own.length) return CATALOGUE[kind]
  return [...new Map([...CATALOGUE[kind], ...own].map((item) => [folded(item.name), item])).values()]
}

export const itemNamed = <Kind extends ItemKind>(
  state: State,
  kind: Kind,
  name: string,
): Item<Kind> | undefined => {
  const key = folded(name)
  return itemsOf(state, kind).find((item) => item.name === name || folded(item.name) === key)
}

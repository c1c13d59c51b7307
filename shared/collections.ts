/** What the language's own library lacks, in the versions of Node that the app runs on. */

/** The sum of some numbers, or of a figure of each item. */
export function sumOf(numbers: Iterable<number>): number
export function sumOf<Item>(items: Iterable<Item>, figureOf: (item: Item) => number): number
export function sumOf<Item>(items: Iterable<Item>, figureOf: (item: Item) => number = Number): number {
  let sum = 0
  for (const item of items) sum += figureOf(item)
  return sum
}

/** Adds an item to the list under a key, and starts the list if there is none. */
export const addTo = <Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void => {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}

export const withoutUndefined = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields

/** The items under each key, in the order in which the keys first come. */
export const grouped = <T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> => {
  const groups = new Map<Key, T[]>()
  for (const item of items) addTo(groups, keyOf(item), item)
  return groups
}

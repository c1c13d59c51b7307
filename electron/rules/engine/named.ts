import { isArt } from '#shared/arts'
import { type Book, holdsSpell } from '#shared/book'
import type { Effect } from '#shared/effects'
import type { Explanation } from '#shared/entry'
import type { Registers } from '#shared/lists'
import { markedName, withNamesFound } from '#shared/references'
import type { State } from './state'

/**
 * While an entry is worked out, the rules read a state in which every name is marked with its id. So a rule
 * just writes `${who.name} reads ${book.title}`, and the stored sentence still follows a change of name.
 */

/** The lists whose items are referred to, and the field that names each. */
const NAMED = {
  books: 'title',
  visSources: 'name',
  visCosts: 'name',
  labs: 'name',
  devices: 'name',
  places: 'name',
} as const satisfies { [List in keyof Registers]?: keyof Registers[List] }
type NamedList = keyof typeof NAMED

/** A Lab Text's title is its spell's name, which does not follow it. */
const nameIn = (list: NamedList, value: object): string | undefined =>
  list === 'books' && holdsSpell(value as Book) ? undefined : (value as Record<string, string>)[NAMED[list]]

/** The id and name of the thing that an effect puts in a list, if it is one that is referred to. */
export const namedBy = (effect: Effect): [id: string, name: string] | undefined => {
  if (effect.op !== 'register' || !effect.put.value || !(effect.put.list in NAMED)) return undefined
  const name = nameIn(effect.put.list as NamedList, effect.put.value as object)
  return name === undefined ? undefined : [`${effect.put.list}/${effect.put.key}`, name]
}

/** Reads like the map, with each value marked when it is first asked for. */
class MarkedMap<Value> extends Map<string, Value> {
  private isWhole = false

  constructor(
    private readonly source: ReadonlyMap<string, Value>,
    private readonly mark: (value: Value, key: string) => Value,
  ) {
    super()
  }

  override get size(): number {
    return this.source.size
  }

  override has(key: string): boolean {
    return this.source.has(key)
  }

  override get(key: string): Value | undefined {
    const value = super.has(key) ? undefined : this.source.get(key)
    if (value !== undefined) this.set(key, this.mark(value, key))
    return super.get(key)
  }

  override keys(): MapIterator<string> {
    return this.source.keys()
  }

  override values(): MapIterator<Value> {
    this.fill()
    return super.values()
  }

  override entries(): MapIterator<[string, Value]> {
    this.fill()
    return super.entries()
  }

  override [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries()
  }

  /** In the source's order. */
  private fill(): void {
    if (this.isWhole) return
    this.isWhole = true
    const asked = new Map(super.entries())
    this.clear()
    for (const [key, value] of this.source) this.set(key, asked.get(key) ?? this.mark(value, key))
  }
}

const person = <Who extends { name: string }>(who: Who, id: string): Who => ({
  ...who,
  name: markedName(id, who.name),
})

/** So that a copy follows its author's name, as the original does. */
const withMarkedAuthor = ({ names }: State, book: Book): Book => {
  const { author, authorId = '' } = book
  return author && author === names.get(authorId)?.name
    ? { ...book, author: markedName(authorId, author) }
    : book
}

const NAMED_LISTS = Object.keys(NAMED) as NamedList[]

/** Items are replaced and never changed, so each is marked once, however many entries read it. */
const MARKED_ITEMS = new WeakMap<object, { id: string; item: object }>()

const markedItem = (list: NamedList, key: string, given: object): object => {
  const id = `${list}/${key}`
  const known = MARKED_ITEMS.get(given)
  if (known?.id === id) return known.item
  const name = nameIn(list, given)
  const item = name === undefined ? given : { ...given, [NAMED[list]]: markedName(id, name) }
  MARKED_ITEMS.set(given, { id, item })
  return item
}

/** For reading only, and only until the state next changes. */
export const withMarkedNames = (state: State): State => {
  const marked = {
    ...state,
    names: new MarkedMap(state.names, person),
    characters: new MarkedMap(state.characters, person),
  }
  for (const list of NAMED_LISTS) {
    if (!state[list].size) continue
    const mark = (given: object, key: string): object => {
      const item = markedItem(list, key, given)
      return list === 'books' ? withMarkedAuthor(state, item as Book) : item
    }
    ;(marked as Record<NamedList, unknown>)[list] = new MarkedMap<object>(state[list], mark)
  }
  return marked
}

/** Marks names that were plain when an explanation was written. One that is also a subject of study is left in its figures. */
export const withNamesSought = (
  account: Explanation,
  names: readonly (readonly [id: string, name: string])[],
): Explanation => {
  if (!names.length) return account
  const isSubject = (name: string): boolean =>
    isArt(name) || account.gains.some(({ subject }) => subject === name)
  const words = ['summary', 'news', 'title']
  const inWords = withNamesFound(
    account,
    names.filter(([, name]) => isSubject(name)),
    words,
  )
  return withNamesFound(
    inWords,
    names.filter(([, name]) => !isSubject(name)),
    [...words, 'details', 'label', 'text'],
  )
}

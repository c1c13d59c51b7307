import type { Art } from '#shared/arts'
import type { Book } from '#shared/book'
import { type Counter, type Facts, type Kind } from '#shared/character'
import { COVENANT, type Covenant, NEW_COVENANT } from '#shared/covenant'
import { type Effect } from '#shared/effects'
import { HOLDINGS, type Holdings, REGISTERS, type Registers, type UndatedLists } from '#shared/lists'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'

type Lists<Values> = { [List in keyof Values]: Map<string, Values[List]> }

export interface Character extends Lists<Holdings> {
  id: string
  name: string
  since: Season
  facts: Facts
  counts: Map<Counter, number>
  xp: Map<string, number>
}

/** The saga at one moment: a fold of effects. It holds quantities and facts, never scores or totals. */
export interface State extends Lists<Registers> {
  names: ReadonlyMap<string, { name: string }>
  undated: UndatedLists
  characters: Map<string, Character>
  tallies: Map<string, number>
  covenant: Covenant
  vis: Map<string, Map<Art, number>>
}

const emptyLists = <Values>(lists: Record<keyof Values, unknown>): Lists<Values> =>
  Object.fromEntries(Object.keys(lists).map((list) => [list, new Map()])) as Lists<Values>

export const emptyState = (names: State['names'], undated: UndatedLists = () => new Map()): State => ({
  names,
  undated,
  tallies: new Map(),
  characters: new Map(),
  covenant: { ...NEW_COVENANT },
  vis: new Map(),
  ...emptyLists<Registers>(REGISTERS),
})

export const blankCharacter = (id: string, name: string, since: Season): Character => ({
  id,
  name,
  since,
  facts: {},
  counts: new Map(),
  xp: new Map(),
  ...emptyLists<Holdings>(HOLDINGS),
})

/** A shallow copy of what holds these lists, with lists of its own. */
const withOwnLists = <Holder extends Record<List, Map<string, unknown>>, List extends string>(
  holder: Holder,
  lists: Record<List, unknown>,
): Holder => {
  const copy = { ...holder }
  for (const list in lists)
    copy[list] = new Map(holder[list].size ? holder[list] : null) as Holder[typeof list]
  return copy
}

const copyOfCharacter = (who: Character, name: string): Character => ({
  ...withOwnLists(who, HOLDINGS),
  name,
  facts: { ...who.facts },
  counts: new Map(who.counts),
  xp: new Map(who.xp),
})

/** The dead are most of an old saga, and seldom change. Copies of a state share them until one does. */
const shared = new WeakSet<Character>()

/** A state that can be folded further without touching the other. It takes its names and undated lists anew. */
export const copyOf = (state: State, { names, undated }: Pick<State, 'names' | 'undated'>): State => {
  const copy: State = {
    ...withOwnLists(state, REGISTERS),
    names,
    undated,
    tallies: new Map(state.tallies),
    characters: new Map(),
    covenant: { ...state.covenant },
    vis: new Map([...state.vis].map(([store, pawns]) => [store, new Map(pawns)])),
  }
  for (const [id, who] of state.characters) {
    const name = nameOf(copy, id)
    const shares = !isAlive(who) && who.name === name
    if (shares) shared.add(who)
    copy.characters.set(id, shares ? who : copyOfCharacter(who, name))
  }
  return copy
}

const toChange = ({ characters }: State, id: string): Character | undefined => {
  const who = characters.get(id)
  if (who && !isAlive(who) && shared.has(who)) characters.set(id, copyOfCharacter(who, who.name))
  return characters.get(id)
}

/** Older editions count fifths of a point, which must not drift as they are summed. */
export const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0

const add = <Key>(quantities: Map<Key, number>, key: Key, by: number): void =>
  void quantities.set(key, tidy((quantities.get(key) ?? 0) + by))

const put = (list: Map<string, unknown>, { key, value }: { key: string; value: unknown }): void =>
  void (value === null ? list.delete(key) : list.set(key, value))

/** Folds one entry's effects into the state, in place. It knows no rules and never throws. */
export const apply = (state: State, season: Season, effects: readonly Effect[]): void => {
  for (const effect of effects) {
    if (effect.op === 'register') put(state[effect.put.list], effect.put)
    else if (effect.op === 'covenant') Object.assign(state.covenant, effect.set)
    else if (effect.op === 'tally') add(state.tallies, effect.account, effect.by)
    else if (effect.op === 'vis') {
      const store = state.vis.get(effect.store) ?? new Map<Art, number>()
      state.vis.set(effect.store, store)
      add(store, effect.art, effect.by)
    } else if (effect.op === 'arrive')
      state.characters.set(effect.who, blankCharacter(effect.who, nameOf(state, effect.who), season))
    else {
      const character = toChange(state, effect.who)
      if (!character) continue
      if (effect.op === 'xp') add(character.xp, effect.subject, effect.by)
      else if (effect.op === 'count') add(character.counts, effect.counter, effect.by)
      else if (effect.op === 'hold') put(character[effect.put.list], effect.put)
      else {
        Object.assign(character.facts, effect.set)
        for (const fact of effect.unset ?? []) delete character.facts[fact]
      }
    }
  }
}

export const nameOf = (state: State, id: string): string => state.names.get(id)?.name ?? 'Someone'
export const storeName = (state: State, id: string): string =>
  id === COVENANT ? 'the covenant’s store' : `${nameOf(state, id)}’s store`

export const count = (character: Character, counter: Counter): number => character.counts.get(counter) ?? 0
export const tally = (state: State, account: string): number => state.tallies.get(account) ?? 0
export const xpIn = (character: Character, subject: string): number => character.xp.get(subject) ?? 0
export const kindOf = (character: Character): Kind => character.facts.kind ?? 'grog'
export const isAlive = (character: Character): boolean => character.facts.died === undefined
export const pawnsIn = (state: State, store: string, art: Art): number => state.vis.get(store)?.get(art) ?? 0

/** The living who take part in the covenant's seasons and passes. */
export const onStage = (state: State): Character[] =>
  [...state.characters.values()].filter((character) => isAlive(character) && !character.facts.offStage)

export const characterIn = (state: State, id: string): Character => {
  const character = state.characters.get(id)
  if (!character) throw new Refusal(`${nameOf(state, id)} is not in the saga in that season.`)
  return character
}

export const bookIn = (state: State, id: string): Book => {
  const book = state.books.get(id)
  if (!book) throw new Refusal('That book is not in the library in that season.')
  return book
}

import { withEdit } from '#shared/edits'
import type { Art } from '#shared/arts'
import type { Book } from '#shared/book'
import { type Counter, type Facts, type Kind } from '#shared/character'
import { COVENANT, type Covenant, NEW_COVENANT } from '#shared/covenant'
import type { EditEffect, Effect } from '#shared/effects'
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

/** What each forked state has copied for itself since. A state that was never forked owns all its parts. */
const OWNED = new WeakMap<State, Set<object>>()

/** `holder[key]`, copied first if another state may hold it too. */
const toChange = <Holder, Key extends keyof Holder>(
  owned: Set<object> | undefined,
  holder: Holder,
  key: Key,
): Holder[Key] => (holder[key] = ownCopy(owned, holder[key] as Holder[Key] & object))

const ownCopy = <Part extends object>(owned: Set<object> | undefined, part: Part): Part => {
  if (!owned || owned.has(part)) return part
  const copy = (part instanceof Map ? new Map(part) : { ...part }) as Part
  owned.add(copy)
  return copy
}

const characterToChange = (
  state: State,
  owned: Set<object> | undefined,
  id: string,
): Character | undefined => {
  const held = state.characters.get(id)
  const who = held && ownCopy(owned, held)
  if (who && who !== held) toChange(owned, state, 'characters').set(id, who)
  return who
}

/**
 * A state that can be folded further without touching the other. The two share every list until one of them
 * changes it, so a character who is held across `apply` may be out of date: ask the state again.
 */
export const fork = (state: State, { names, undated }: Pick<State, 'names' | 'undated'> = state): State => {
  const copy = { ...state, names, undated }
  const owned = new Set<object>()
  OWNED.set(state, new Set()).set(copy, owned)
  for (const { id, name } of state.characters.values()) {
    const renamed = name !== nameOf(copy, id) && characterToChange(copy, owned, id)
    if (renamed) renamed.name = nameOf(copy, id)
  }
  return copy
}

/** Older editions count fifths of a point, which must not drift as they are summed. */
export const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0

const add = <Key>(quantities: Map<Key, number>, key: Key, by: number): void =>
  void quantities.set(key, tidy((quantities.get(key) ?? 0) + by))

const put = (list: Map<string, unknown>, { key, value }: { key: string; value: unknown }): void =>
  void (value === null ? list.delete(key) : list.set(key, value))

const edit = (state: State, owned: Set<object> | undefined, effect: EditEffect): void => {
  const { who, list, key, base } = effect
  const holder: object | undefined = who ? characterToChange(state, owned, who) : state
  const lists = holder as Partial<Record<string, Map<string, object>>> | undefined
  const item = lists?.[list] && (lists[list].get(key) ?? base)
  if (item) toChange(owned, lists, list)?.set(key, withEdit(item, effect))
}

/** Folds one entry's effects into the state, in place. It knows no rules and never throws. */
export const apply = (state: State, season: Season, effects: readonly Effect[]): void => {
  const owned = OWNED.get(state)
  for (const effect of effects) {
    if (effect.op === 'register') put(toChange(owned, state, effect.put.list), effect.put)
    else if (effect.op === 'edit') edit(state, owned, effect)
    else if (effect.op === 'covenant') Object.assign(toChange(owned, state, 'covenant'), effect.set)
    else if (effect.op === 'tally') add(toChange(owned, state, 'tallies'), effect.account, effect.by)
    else if (effect.op === 'vis') {
      const store = ownCopy(owned, state.vis.get(effect.store) ?? new Map<Art, number>())
      toChange(owned, state, 'vis').set(effect.store, store)
      add(store, effect.art, effect.by)
    } else if (effect.op === 'arrive') {
      const { who, name } = effect
      if (name && !state.names.has(who)) state.names = new Map([...state.names, [who, { name }]])
      toChange(owned, state, 'characters').set(who, blankCharacter(who, nameOf(state, who), season))
    } else {
      const who = characterToChange(state, owned, effect.who)
      if (!who) continue
      if (effect.op === 'xp') add(toChange(owned, who, 'xp'), effect.subject, effect.by)
      else if (effect.op === 'count') add(toChange(owned, who, 'counts'), effect.counter, effect.by)
      // The rules know a list of Virtues and Flaws that has not changed by its identity.
      else if (effect.op === 'hold' && effect.put.list === 'traits')
        put((who.traits = new Map(who.traits)), effect.put)
      else if (effect.op === 'hold') put(toChange(owned, who, effect.put.list), effect.put)
      else {
        Object.assign(toChange(owned, who, 'facts'), effect.set)
        for (const fact of effect.unset ?? []) delete who.facts[fact]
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
export const livingIn =
  (state: State) =>
  (id: string): boolean => {
    const who = state.characters.get(id)
    return who !== undefined && isAlive(who)
  }
export const pawnsIn = (state: State, store: string, art: Art): number => state.vis.get(store)?.get(art) ?? 0

export const isFamiliar = (character: Character): boolean => character.facts.kind === 'familiar'

/** The living who have seasons at the covenant, familiars among them. */
export const withSeasons = (state: State): Character[] =>
  [...state.characters.values()].filter((character) => isAlive(character) && !character.facts.offStage)

/** The people who take part in the covenant's seasons and passes: who age, eat and are paid. */
export const onStage = (state: State): Character[] =>
  withSeasons(state).filter((character) => !isFamiliar(character))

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

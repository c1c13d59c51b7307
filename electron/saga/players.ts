import { distance } from 'fastest-levenshtein'
import { profiles } from '#db/schema'
import type { Tables } from '#db/tables'
import type { Profile } from '#shared/character'
import type { Undated, UndatedLists } from '#shared/lists'
import { Refusal } from '#shared/refusal'
import { secretKey } from '#shared/topics/secrets'
import { alphabetical, folded, listed } from '#shared/words'

/** The players have ids, by which they know secrets. A sheet shows its player's name, and is kept in step here. */

/** As much of a saga as this needs. */
interface Troupe {
  store: Tables
  profiles: ReadonlyMap<string, Profile>
  undated: UndatedLists
  setUndated<List extends keyof Undated>(list: List, key: string, value: Undated[List] | null): void
}

export const samePlayer = (a: string, b: string): boolean => (folded(a) || a) === (folded(b) || b)

export const playersOf = (saga: Troupe): string[] =>
  [...saga.undated('players').values()].map(({ name }) => name).sort(alphabetical)

export const playerId = (saga: Troupe, typed: string): string | undefined =>
  [...saga.undated('players')].find(([, { name }]) => samePlayer(name, typed))?.[0]

export const playerName = (saga: Troupe, id: string): string => saga.undated('players').get(id)?.name ?? ''

/** A player's name as the saga spells it. The empty name, for any player, passes as it is. */
export const playerNamed = (saga: Troupe, typed: string): string => {
  const id = typed && playerId(saga, typed)
  if (id !== undefined) return playerName(saga, id)
  const players = playersOf(saga)
  const hint = players.length
    ? `The players are ${listed(players)}.`
    : 'Name the player on a character’s sheet.'
  throw new Refusal(`No player is called “${typed}”. ${hint}`)
}

const charactersOf = (saga: Troupe, name: string): [string, Profile][] =>
  [...saga.profiles].filter(([, { player }]) => player === name)

export const plays = (saga: Troupe, name: string): boolean => charactersOf(saga, name).length > 0

/** The id of the player of this name, who is added if there is none. */
export const enrolled = (saga: Troupe, name: string, corrects?: string): string => {
  const known = playerId(saga, name)
  if (known) return known
  const id = `p${Math.max(0, ...[...saga.undated('players').keys()].map((one) => Number(one.slice(1)))) + 1}`
  saga.setUndated('players', id, { name, ...(corrects && { corrects }) })
  return id
}

/** Takes a player out who plays nobody and knows no secret. */
export const retire = (saga: Troupe, name: string): void => {
  const id = playerId(saga, name)
  if (!id || plays(saga, name) || [...saga.undated('secrecy').values()].some(({ knownTo }) => knownTo === id))
    return
  saga.setUndated('players', id, null)
  if (saga.undated('answers').has(id)) saga.setUndated('answers', id, null)
  for (const [other, { name, corrects }] of saga.undated('players'))
    if (corrects === id) saga.setUndated('players', other, { name })
}

/** One player's secrets, or those about one character, become another's. */
const handOver = (saga: Troupe, from: string, to: string, about?: string): void => {
  for (const mark of saga.undated('secrecy').values())
    if (mark.knownTo === from && (about ?? mark.id) === mark.id)
      saga.setUndated('secrecy', secretKey(mark), { ...mark, knownTo: to })
}

/** With the name of another player, the two become one. */
export const renamePlayer = (saga: Troupe, id: string, typed: string): void => {
  const [old, heir] = [playerName(saga, id), playerId(saga, typed) ?? id]
  if (heir === id) saga.setUndated('players', id, { name: typed })
  for (const [who, profile] of charactersOf(saga, old)) {
    profile.player = playerName(saga, heir)
    saga.store.put(profiles, [{ id: who, ...profile }])
  }
  if (heir === id) return
  handOver(saga, id, heir)
  retire(saga, old)
}

/** "Anna K" for "Anna", or "Anna" for "Anan", but not "Carl" or "Dan" for "Jan". */
const isCorrection = (old: string, typed: string): boolean => {
  const [short = '', long = ''] = [old, typed].map(folded).sort((a, b) => a.length - b.length)
  const letters = (name: string): string => [...name].sort().join('')
  return (
    short.split(' ').every((word) => ` ${long}`.includes(` ${word}`)) ||
    (short[0] === long[0] && distance(short, long) <= (letters(short) === letters(long) ? 2 : 1))
  )
}

/**
 * Reads the Player that is typed on a sheet, and answers with the name to keep there. A corrected name is the
 * same player, with her secrets. Any other name hands the character over, and no secret with it.
 */
export const playerOfSheet = (saga: Troupe, who: string, typed: string): string => {
  const old = saga.profiles.get(who)?.player ?? ''
  if (!typed || typed === old) return typed
  const [from, known] = [old && playerId(saga, old), playerId(saga, typed)]
  const corrects = known
    ? known === from || saga.undated('players').get(known)?.corrects === from
    : isCorrection(old, typed)
  if (!from || !corrects) return playerName(saga, enrolled(saga, typed))
  // While other sheets have the old name, she may mean a second Anna.
  if (known === from || charactersOf(saga, old).length === 1) renamePlayer(saga, from, typed)
  else handOver(saga, from, enrolled(saga, typed, from), who)
  return playerNamed(saga, typed)
}

import { type State, storeName } from '#rules/engine/state'
import { LOT_ACCOUNT, pawnsOf } from '#rules/game/vis/stores'
import type { Art } from '#shared/arts'
import type { LotRow, Overdraft } from '#shared/contract/journal'
import type { EntryHead } from '#shared/entry'
import type { Season } from '#shared/season'
import { capitalised } from '#shared/words'
import type { Saga } from '../saga'

type Head = Pick<EntryHead, 'id' | 'season' | 'effects'>

export interface Movement {
  id: number
  season: Season
  store: string
  art: Art
  pawns: number
  balance: number
}

const movesVis = ({ effects }: Head): boolean => effects.some(({ op }) => op === 'vis')

/** What each entry did to each Art of each store, with the balance that it left. */
export const movementsIn = (heads: readonly Head[]): Movement[] => {
  const balances = new Map<string, number>()
  return heads.filter(movesVis).flatMap(({ id, season, effects }) => {
    const moved = new Map<string, Movement>()
    for (const effect of effects) {
      if (effect.op !== 'vis') continue
      const { store, art, by } = effect
      const key = `${store} ${art}`
      const balance = (balances.get(key) ?? 0) + by
      balances.set(key, balance)
      moved.set(key, { id, season, store, art, pawns: (moved.get(key)?.pawns ?? 0) + by, balance })
    }
    return [...moved.values()]
  })
}

/** Each entry that took a store below nothing, or further below, whether or not it has recovered since. */
export const overdraftsIn = (saga: Saga, state: State, movements: readonly Movement[]): Overdraft[] =>
  movements
    .filter(({ pawns, balance }) => pawns < 0 && balance < 0)
    .map(({ id, season, store, art, balance }) => ({
      id,
      store,
      art,
      text: `${capitalised(storeName(state, store))} is overdrawn by ${pawnsOf({ art, pawns: -balance })} in ${saga.label(season)}.`,
      to: `/vis?store=${store}&art=${art}`,
    }))

/** The first later date on which each thing that an entry takes is missed. The entry need not be written yet. */
export const laterOverdrafts = (
  saga: Saga,
  state: State,
  entry: Head & Pick<EntryHead, 'phase'>,
): string[] => {
  const taken = movementsIn([entry]).filter(({ pawns }) => pawns < 0)
  if (!taken.length) return []
  const place = saga.journal.indexOf(entry)
  const later = saga.journal.heads.slice(place).filter(({ id }) => id !== entry.id)
  const movements = movementsIn([...saga.journal.heads.slice(0, place), entry, ...later])
  const since = overdraftsIn(saga, state, movements.slice(movements.findIndex(({ id }) => id === entry.id)))
  return taken.flatMap(({ store, art }) => {
    const first = since.find((one) => one.store === store && one.art === art)
    return first && first.id !== entry.id ? `Later: ${first.text}` : []
  })
}

/** What is left of each lot. Vis that is spent without naming a lot is loose vis first, and then the oldest lot. */
export const lotsIn = (heads: readonly Head[]): LotRow[] => {
  const lots = new Map<string, LotRow>()
  const balances = new Map<string, number>()
  const moved = new Set<string>()
  for (const { season, effects } of heads) {
    for (const effect of effects) {
      if (effect.op === 'vis') {
        const key = `${effect.store} ${effect.art}`
        balances.set(key, (balances.get(key) ?? 0) + effect.by)
        if (effect.by < 0 || (balances.get(key) ?? 0) < effect.by) moved.add(key)
      } else if (effect.op === 'register' && effect.put.list === 'visLots' && effect.put.value)
        lots.set(effect.put.key, { ...effect.put.value, id: effect.put.key, since: season })
      else if (effect.op === 'tally' && effect.account.startsWith(LOT_ACCOUNT)) {
        const lot = lots.get(effect.account.slice(LOT_ACCOUNT.length))
        if (lot) lot.pawns += effect.by
      }
    }
    for (const key of moved) {
      moved.delete(key)
      let room = balances.get(key) ?? 0
      for (const lot of [...lots.values()].filter(({ store, art }) => `${store} ${art}` === key).reverse()) {
        lot.pawns = Math.min(lot.pawns, room)
        if (lot.pawns > 0) room -= lot.pawns
        else lots.delete(lot.id)
      }
    }
  }
  return [...lots.values()].filter(({ pawns }) => pawns > 0)
}

import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { characterIn, pawnsIn, type State, storeName, tidy } from '#rules/engine/state'
import type { Art } from '#shared/arts'
import { sumOf } from '#shared/collections'
import { COVENANT, type Lot, LotTraits, type Pawns } from '#shared/covenant'
import { numberAt } from '#shared/made'
import { counted, listed } from '#shared/words'

/** "3 pawns of Creo (snowdrops)". */
export const pawnsOf = ({ art, pawns, form }: Lot): string =>
  `${counted(pawns, 'pawn')} of ${art}${form ? ` (${form})` : ''}`

export const LOT_ACCOUNT = 'lot '

const mustExist = (state: State, store: string): void => {
  if (store !== COVENANT) characterIn(state, store)
}

/** What a store keeps back of an Art for its standing costs, and for which. */
export const reserveIn = (state: State, store: string, art: Art): { pawns: number; purpose: string } => {
  const costs = [...state.visCosts.values()].filter(
    (cost) => cost.store === store && cost.art === art && cost.reserve !== 0,
  )
  return {
    pawns: sumOf(costs, ({ reserve, pawns }) => reserve ?? pawns),
    purpose: listed(costs.map(({ name }) => name)),
  }
}

/** Vis with a form or any other trait is kept as a lot of its own. */
export const isLot = (lot: Lot): boolean => lot.pawns > 0 && Object.values(LotTraits.parse(lot)).some(Boolean)

/** Puts vis in a store, from any entry. */
export const addLot = ({ state, id, rules }: Context, out: Outcome, store: string, lot: Lot): void => {
  mustExist(state, store)
  const { art, pawns } = lot
  out.vis(store, art, pawns)
  if (!isLot(lot)) return
  const place = out.effects.filter((one) => one.op === 'register' && one.put.list === 'visLots').length
  out.register({
    list: 'visLots',
    key: `v${id}.${numberAt(rules.doing, 'lots', place)}`,
    value: { ...LotTraits.parse(lot), art, pawns, store },
  })
}

/** Takes vis from a store, out of one lot if it is named. Overdrawing warns, and so does touching the reserve. */
export const takeVis = (
  { state }: Context,
  out: Outcome,
  store: string,
  { art, pawns, lot }: Pawns & { lot?: string },
): LotTraits => {
  mustExist(state, store)
  out.vis(store, art, -pawns)
  const left = out.effects.reduce(
    (sum, one) => sum + (one.op === 'vis' && one.store === store && one.art === art ? one.by : 0),
    pawnsIn(state, store, art),
  )
  const reserve = reserveIn(state, store, art)
  if (left >= 0 && left < reserve.pawns)
    out.warn(
      null,
      `This touches the reserve of ${reserve.pawns} ${art} for ${reserve.purpose}: ${storeName(state, store)} is left with ${left}.`,
      'reserve',
    )
  const named = state.visLots.get(lot ?? '')
  if (named?.store !== store || named.art !== art) return {}
  out.tally(LOT_ACCOUNT + lot, -pawns)
  return LotTraits.parse(named)
}

/** The pawns of every Art in every store. */
export const pawnsInAllStores = ({ vis }: State): number =>
  tidy(sumOf([...vis.values()].flatMap((store) => [...store.values()])))

import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { characterIn, pawnsIn, type State, storeName, tally } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import type { Art } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { FlavouredLot } from '#shared/topics/nova-semitae'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import { requireRule } from '../required'
import { type Flavour, flavoursOf, hasFlavour } from './flavours'

export const FLAVOURED_VIS = 'nova-semitae.flavoured-vis'
export const TITLE = 'Flavoured vis'

export type Lot = FlavouredLot & { id: string }

export const accountOf = (id: string): string => `flavoured ${id}`

/** The Art among whose pawns a store counts the lot. Vis that is good for nothing else is counted apart. */
export const countedAs = ({ art, only }: FlavouredLot): Art | undefined => (only ? undefined : art)

export const lotsIn = (state: State): Lot[] =>
  [...state.flavouredLots].map(([id, kept]) => {
    const lot = { ...kept, id, pawns: tally(state, accountOf(id)) }
    const art = countedAs(lot)
    return {
      ...lot,
      pawns: Math.max(0, Math.min(lot.pawns, art ? pawnsIn(state, lot.store, art) : Infinity)),
    }
  })

export const lotIn = (state: State, id: string): Lot => {
  const lot = lotsIn(state).find((one) => one.id === id)
  if (!lot) throw new Refusal('That flavoured vis is not in the stores in that season. Choose another lot.')
  return lot
}

export const describeLot = ({ pawns, art, flavours, only }: FlavouredLot): string =>
  [
    `${counted(pawns, 'pawn')} of ${art ?? 'no Art'}`,
    `${only ? 'only for ' : ''}${flavours.map(({ purpose, worth }) => `${purpose} ×${worth}`).join(', ')}`,
  ].join(' · ')

/** The best of a lot's flavours that the work has. */
export const flavourFor = (
  { flavours }: FlavouredLot,
  had: readonly Flavour[],
): Lot['flavours'][number] | undefined =>
  flavours.filter(({ purpose }) => hasFlavour(had, purpose)).sort((a, b) => b.worth - a.worth)[0]

/** What so many pawns count as. `arts` are those of the work, where it has any. */
export const worthOf = (lot: Lot, pawns: number, had: readonly Flavour[], arts?: readonly Art[]): Total => {
  const flavour = flavourFor(lot, had)
  const art = countedAs(lot)
  const each = flavour?.worth ?? (art && (arts?.includes(art) ?? true) ? 1 : 0)
  const why = flavour ? `For ${flavour.purpose}, ×${each}` : 'Of no use for this'
  return total('Worth in pawns', [
    term(lot.name, pawns),
    ...(each === 1 ? [] : [term(why, pawns * (each - 1), 'house rule')]),
  ])
}

/** Naming the lot in the entry puts any later change to it in that season after this one. */
export const recount = (out: Outcome, { id, pawns: _held, ...kept }: Lot, by: number): void => {
  if (by) out.register({ list: 'flavouredLots', key: id, value: kept })
  out.tally(accountOf(id), by)
}

/** Adds pawns to a lot, or takes them, and with that to its Art in the store. */
export const movePawns = (out: Outcome, lot: Lot, by: number): void => {
  const art = countedAs(lot)
  if (-by > lot.pawns)
    out.warn(
      null,
      `There ${lot.pawns === 1 ? 'is' : 'are'} only ${counted(lot.pawns, 'pawn')} of ${lot.name}.`,
    )
  recount(out, lot, Math.max(by, -lot.pawns))
  if (art) out.vis(lot.store, art, by)
}

export const keepLot = (input: EventOf<'flavouredVis'>, context: Context, out: Outcome): void => {
  const { state } = context
  requireRule(state, FLAVOURED_VIS, TITLE)
  if (input.store !== COVENANT) characterIn(state, input.store)
  const before = input.id ? lotIn(state, input.id) : undefined
  const id = input.id ?? `f${context.id}`
  const lot = FlavouredLot.parse(input)
  const { pawns, ...kept } = lot
  out.register({ list: 'flavouredLots', key: id, value: kept })
  out.tally(accountOf(id), pawns - tally(state, accountOf(id)))
  const was = before ?? (input.counted ? { ...lot, only: false } : undefined)
  const [from, to] = [was && countedAs(was), countedAs(lot)]
  if (was && to && from === to && was.store === lot.store) out.vis(lot.store, to, pawns - was.pawns)
  else {
    if (was && from) out.vis(was.store, from, -was.pawns)
    if (to) out.vis(lot.store, to, pawns)
  }
  if (!before && was && to && pawns > pawnsIn(state, lot.store, to))
    out.warn(null, `There are not ${counted(pawns, 'pawn')} of ${to} in ${storeName(state, lot.store)}.`)
  out.summary = `${lot.name} in ${storeName(state, lot.store)}: ${describeLot(lot)}`
}

export const spendFlavoured = (input: EventOf<'spendFlavoured'>, { state }: Context, out: Outcome): void => {
  requireRule(state, FLAVOURED_VIS, TITLE)
  const { pawns, purpose } = input
  const lot = lotIn(state, input.lot)
  const worth = worthOf(lot, pawns, flavoursOf(state, { about: purpose }))
  movePawns(out, lot, -pawns)
  out.line(null, lot.name).totals.push(worth)
  if (!worth.value) out.warn(null, `${lot.name} is of no use for that.`)
  out.summary = `${counted(pawns, 'pawn')} of ${lot.name} spent${purpose ? ` on ${purpose}` : ''}, worth ${worth.value}`
}

import { editOf, withEdit } from '#shared/edits'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import { pawnsIn, storeName } from '#rules/engine/state'
import { type Pawns, YIELD_DICE } from '#shared/covenant'
import { Refusal } from '#shared/refusal'
import { counted, listed, signed } from '#shared/words'
import { addLot, pawnsOf, takeVis } from './stores'

export const because = (reason?: string): string => (reason ? `: ${reason}` : '')

/** Whatever leaves one store comes to the other, in the same form. */
export const moveVis = (
  context: Context,
  out: Outcome,
  from: string,
  to: string,
  moved: Pawns & { lot?: string },
): void => addLot(context, out, to, { ...moved, ...takeVis(context, out, from, moved) })

export const visTransfer: EventRule<'visTransfer'> = (input, context, out) => {
  const { from, to, art, pawns, lot, back, reason } = input
  const { state } = context
  if (from === to) throw new Refusal('Choose two different stores.')
  moveVis(context, out, from, to, { art, pawns, lot })
  for (const paid of back) moveVis(context, out, to, from, paid)
  const price = back.length ? `, for ${listed(back.map(pawnsOf))}` : ''
  out.summary = `${pawnsOf({ art, pawns })} from ${storeName(state, from)} to ${storeName(state, to)}${price}${because(reason)}`
}

export const visTrade: EventRule<'visTrade'> = ({ partner, store, gives, gets, reason }, context, out) => {
  if (!gives.length && !gets.length) throw new Refusal('Add the vis that is given or received.')
  for (const given of gives) takeVis(context, out, store, given)
  for (const lot of gets) addLot(context, out, store, lot)
  const [given, got] = [gives, gets].map((lots) => listed(lots.map(pawnsOf)) || 'no vis')
  out.summary = `A trade with ${partner}, ${given} for ${got}${because(reason)}`
}

/** The count is the input and the difference the effect, so that it still holds when the past is mended. */
export const visRecount: EventRule<'visRecount'> = ({ store, art, pawns, reason }, context, out) => {
  const difference = pawns - pawnsIn(context.state, store, art)
  if (difference < 0) takeVis(context, out, store, { art, pawns: -difference })
  else addLot(context, out, store, { art, pawns: difference })
  out.summary = `A recount finds ${pawnsOf({ art, pawns })} in ${storeName(context.state, store)} (${difference ? signed(difference) : 'as recorded'})${because(reason)}`
}

export const visChange: EventRule<'vis'> = (input, context, out) => {
  const { art, pawns, store, reason, form, lot } = input
  const moved = { art, pawns: Math.abs(pawns) }
  out.summary = `${pawnsOf({ ...moved, form })} ${pawns < 0 ? 'from' : 'to'} ${storeName(context.state, store)}${because(reason)}`
  if (pawns < 0) takeVis(context, out, store, { ...moved, lot })
  else addLot(context, out, store, input)
}

export const visSource: EventRule<'visSource'> = ({ id, source: given, was }, context, out) => {
  const edit = given && was && editOf(given, was)
  const before = context.state.visSources.get(id ?? '')
  if (edit && !before) throw new Refusal('That vis source yields nothing in that season.')
  const source = edit && before ? withEdit(before, edit) : given
  if (edit && id) out.edit({ list: 'visSources', key: id, ...edit })
  else out.register({ list: 'visSources', key: id ?? `s${context.id}`, value: source })
  out.summary = source
    ? `${source.name} yields ${counted(source.pawns, 'pawn')} of ${source.art} a year${source.die ? `, plus ${YIELD_DICE[source.die].toLowerCase()}` : ''}`
    : `${context.state.visSources.get(id ?? '')?.name ?? 'A vis source'} yields no more`
}

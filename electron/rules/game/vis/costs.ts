import { editOf, withEdit } from '#shared/edits'
import type { EventRule } from '#rules/engine/rule'
import { type State, storeName } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { overridden, reckon, term, total } from '#rules/engine/total'
import { Refusal } from '#shared/refusal'
import type { StandingCost } from '#shared/topics/vis'
import { pawnsOf } from './stores'

const costIn = (state: State, id: string): StandingCost => {
  const cost = state.visCosts.get(id)
  if (!cost) throw new Refusal('That standing cost is not paid in that season.')
  return cost
}

export const visCost: EventRule<'visCost'> = ({ kind: _kind, id, was, ...given }, context, out) => {
  const edit = was && editOf(given, was)
  const cost = edit && id ? withEdit(costIn(context.state, id), edit) : given
  if (edit && id) out.edit({ list: 'visCosts', key: id, ...edit })
  else out.register({ list: 'visCosts', key: id ?? `k${context.id}`, value: cost })
  out.summary = `${cost.name} costs ${pawnsOf(cost)} a year`
}

export const visCostEnds: EventRule<'visCostEnds'> = ({ id }, { state }, out) => {
  out.summary = `${costIn(state, id).name} is paid no more`
  out.register({ list: 'visCosts', key: id, value: null })
}

/** This is what the reserve is for, so paying it warns only of overdrawing. */
export const visUpkeep: EventRule<'visUpkeep'> = (input, { state, rules }, out) => {
  const { name, art, store, pawns: stated } = costIn(state, input.cost)
  const pawns = overridden(
    reckon(rules, 'visUpkeep', total('Pawns', [term(name, stated)]), { subjects: [art] }),
    input.pawns,
  )
  const paid = pawnsOf({ art, pawns: pawns.value })
  const line = out.line(null, name)
  line.totals.push(pawns)
  line.details.push(`${paid}, from ${storeName(state, store)}`)
  out.summary = `${name} takes ${paid}`
  out.vis(store, art, -pawns.value)
}

export const costsStep: ClosingStep = function* ({ state }) {
  for (const [cost, { name }] of state.visCosts)
    yield { key: `visUpkeep:${cost}`, name, input: { kind: 'visUpkeep', cost } }
}

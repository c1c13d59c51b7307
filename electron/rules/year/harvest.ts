import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import type { EventRule } from '../events/index'
import { storeName } from '../state'
import { overridden, term, total } from '../total'

export const harvest: EventRule<'harvest'> = (input, { state }, out) => {
  const source = state.visSources.get(input.source)
  if (!source) throw new Refusal('That vis source yields nothing in that year.')
  const pawns = overridden(total('Pawns', [term(source.name, source.pawns)]), input.pawns)
  const yielded = `${counted(pawns.value, 'pawn')} of ${source.art}`
  const line = out.line(null, source.name)
  line.totals.push(pawns)
  line.details.push(`${yielded}, gathered in ${source.season}, to ${storeName(state, source.store)}`)
  out.summary = `${source.name} yields ${yielded}`
  out.news.push(`${source.name} yielded ${yielded}.`)
  out.vis(source.store, source.art, pawns.value)
}

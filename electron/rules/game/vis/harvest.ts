import { type Context, mustRoll } from '#rules/engine/dice'
import type { EventRule } from '#rules/engine/rule'
import { storeName } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { adjusted, overridden, reckon, term, total } from '#rules/engine/total'
import type { VisSource } from '#shared/covenant'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import { addLot, pawnsOf } from './stores'

const rolled = (context: Context, { name, die }: VisSource): Total['terms'] => {
  if (!die) return []
  const kind = die === 'stress' ? 'stress' : 'simple'
  const thrown = mustRoll(context, { purpose: 'yield', label: `${name}: yield`, kind }).die
  return adjusted(thrown, die === 'half' ? [{ label: 'Halved', times: 0.5, round: 'up' }] : []).terms
}

export const harvest: EventRule<'harvest'> = (input, context, out) => {
  const { state, rules } = context
  const source = state.visSources.get(input.source)
  if (!source) throw new Refusal('That vis source yields nothing in that year.')
  const base = total('Pawns', [term(source.name, source.pawns), ...rolled(context, source)])
  const pawns = overridden(
    reckon(rules, 'visYield', base, { subjects: [source.art] }, [{ label: 'No less than nothing', min: 0 }]),
    input.pawns,
  )
  const yielded = pawnsOf({ art: source.art, pawns: pawns.value })
  const line = out.line(null, source.name)
  line.totals.push(pawns)
  line.details.push(`${yielded}, gathered in ${source.season}, to ${storeName(state, source.store)}`)
  out.summary = `${source.name} yields ${yielded}`
  out.news.push(`${source.name} yielded ${yielded}.`)
  addLot(context, out, source.store, { ...source, pawns: pawns.value })
}

export const harvestStep: ClosingStep = function* ({ state }) {
  for (const [source, { name }] of state.visSources)
    yield { key: `harvest:${source}`, name, input: { kind: 'harvest', source } }
}

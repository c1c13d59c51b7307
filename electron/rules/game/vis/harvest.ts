import { type Context, roll } from '#rules/engine/dice'
import type { EventRule } from '#rules/engine/rule'
import { storeName } from '#rules/engine/state'
import type { ClosingStep, Proposal } from '#rules/engine/topic'
import { adjusted, overridden, reckon, term, total } from '#rules/engine/total'
import { COVENANT, type VisSource } from '#shared/covenant'
import { lastSeasonOf, type Season, seasonAt, yearOf } from '#shared/season'
import type { World } from '#rules/engine/ruleset'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import { folded } from '#shared/words'
import { addLot, pawnsOf } from './stores'

/** While the season is only planned, the die is not thrown and the fixed part alone counts. */
const rolled = (context: Context, { name, die }: VisSource): Total['terms'] => {
  if (!die) return []
  const kind = die === 'stress' ? 'stress' : 'simple'
  const thrown = roll(context, { purpose: 'yield', label: `${name}: yield`, kind })?.die
  if (!thrown) return []
  return adjusted(thrown, die === 'half' ? [{ label: 'Halved', times: 0.5, round: 'up' }] : []).terms
}

export const harvest: EventRule<'harvest'> = (input, context, out) => {
  const { state, rules } = context
  const source = state.visSources.get(input.source)
  if (!source) throw new Refusal('That vis source yields nothing in that year.')
  const base = total('Pawns', [term(source.name, source.pawns), ...rolled(context, source)])
  const pawns = overridden(
    reckon(rules, 'visYield', base, { subjects: [source.art], tags: [`source ${folded(source.name)}`] }, [
      { label: 'No less than nothing', min: 0 },
    ]),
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

/** Format 1 gathered everything at the year's end, so what its last year had passed is still gathered there. */
const gatheredIn = ({ state, season, opens }: World, source: VisSource): Season => {
  const own = seasonAt(source.season, yearOf(season), opens)
  const upgraded = state.undated('upgraded').get('at')?.season ?? 0
  return own < upgraded ? lastSeasonOf(yearOf(season)) : own
}

export const harvestOf = (source: string, { name }: VisSource): Proposal => ({
  key: `harvest:${source}`,
  name,
  input: { kind: 'harvest', source },
})

export const harvestStep: ClosingStep = function* (world) {
  const { visSources, characters } = world.state
  for (const [id, source] of visSources)
    if (
      gatheredIn(world, source) === world.season &&
      (source.store === COVENANT || characters.has(source.store))
    )
      yield harvestOf(id, source)
}

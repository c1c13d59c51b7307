import { auraOptions } from '#rules/casting/aura'
import { PACKS } from '#rules/house-rules/packs'
import { CONFIDENCE } from '#rules/house-rules/malinbois/confidence'
import { PASSIONS } from '#rules/house-rules/malinbois/passions'
import { pointsOut } from '#rules/house-rules/malinbois/spans'
import { describeAspects, FLAVOURED_AURAS } from '#rules/house-rules/nova-semitae/flavoured-auras'
import { describeLot, FLAVOURED_VIS, lotsIn } from '#rules/house-rules/nova-semitae/flavoured-lots'
import { characterIn } from '#rules/state'
import type { packs } from '#shared/contract/packs'
import { viewAt } from '../run'
import type { Handlers } from './handler'

export const packHandlers: Handlers<typeof packs> = {
  'packs.pointsOut': (saga, { at }) => {
    const moment = saga.at(at)
    return [CONFIDENCE, PASSIONS].some((rule) => moment.state.rules.has(rule)) ? pointsOut(moment) : null
  },
  'packs.errands': (saga, { who: id, at }) => {
    const moment = viewAt(saga, at)
    const who = characterIn(moment.state, id)
    const errands = PACKS.flatMap(({ errands }) => errands?.(moment, who) ?? [])
    return errands.length ? errands : null
  },
  'packs.auras': (saga, { at }) => {
    const moment = saga.at(at)
    if (!moment.state.rules.has(FLAVOURED_AURAS)) return null
    return auraOptions(moment).map(({ value: place, label: name, detail: aura = '' }) => {
      const aspects = moment.state.auraAspects.get(place) ?? []
      return { place, name, aura, aspects, words: describeAspects(aspects) }
    })
  },
  'packs.flavouredVis': (saga, { at }) => {
    const { state } = viewAt(saga, at)
    if (!state.rules.has(FLAVOURED_VIS)) return null
    return lotsIn(state)
      .filter(({ pawns, source }) => pawns || source)
      .map((lot) => ({ ...lot, words: describeLot(lot) }))
  },
}

import { auraOptions } from '#rules/casting/aura'
import { CONFIDENCE, confidenceEdits } from '#rules/house-rules/malinbois/confidence'
import { passionEdits, PASSIONS } from '#rules/house-rules/malinbois/passions'
import { pointsOut } from '#rules/house-rules/malinbois/spans'
import { CHANGE_SPECIALITY, specialityEdits } from '#rules/house-rules/nova-semitae/change-speciality'
import { describeAspects, FLAVOURED_AURAS } from '#rules/house-rules/nova-semitae/flavoured-auras'
import { describeLot, FLAVOURED_VIS, lotsIn } from '#rules/house-rules/nova-semitae/flavoured-lots'
import { COMPREHEND, playbookEdits } from '#rules/house-rules/twilight-moves/playbook'
import { WARP_SCORE, warpEdits } from '#rules/house-rules/twilight-moves/warp-score'
import { characterIn } from '#rules/state'
import type { malinbois } from '#shared/contract/malinbois'
import { viewAt } from '../run'
import type { Handlers } from './handler'

const EDITS = Object.entries({
  [CONFIDENCE]: confidenceEdits,
  [PASSIONS]: passionEdits,
  [WARP_SCORE]: warpEdits,
  [COMPREHEND]: playbookEdits,
  [CHANGE_SPECIALITY]: specialityEdits,
})

export const malinboisHandlers: Handlers<typeof malinbois> = {
  'packs.pointsOut': (saga, { at }) => {
    const moment = saga.at(at)
    return [CONFIDENCE, PASSIONS].some((rule) => moment.state.rules.has(rule)) ? pointsOut(moment) : null
  },
  'packs.edits': (saga, { who: id, at }) => {
    const moment = viewAt(saga, at)
    const who = characterIn(moment.state, id)
    const edits = EDITS.flatMap(([rule, editsOf]) =>
      moment.state.rules.has(rule) ? editsOf(moment, who) : [],
    )
    return edits.length ? edits : null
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

import { HOUSE_RULES } from '#rules/assemble'
import { characterIn } from '#rules/engine/state'
import { auraOptions } from '#rules/game/casting/aura'
import { CONFIDENCE } from '#rules/house-rules/malinbois/confidence'
import { PASSIONS } from '#rules/house-rules/malinbois/passions'
import { pointsOut } from '#rules/house-rules/malinbois/spans'
import { describeAspects, FLAVOURED_AURAS } from '#rules/house-rules/nova-semitae/flavoured-auras'
import { describeLot, FLAVOURED_VIS, lotsIn } from '#rules/house-rules/nova-semitae/flavoured-lots'
import { flavoursIn, flavoursOf, hasFlavour, workOfRoll } from '#rules/house-rules/nova-semitae/flavours'
import type { packs } from '#shared/contract/packs'
import { viewAt } from '../run'
import type { Handlers } from './handler'

export const packHandlers: Handlers<typeof packs> = {
  'packs.pointsOut': (saga, { at }) => {
    const world = saga.at(at)
    return [CONFIDENCE, PASSIONS].some((rule) => world.state.rules.has(rule)) ? pointsOut(world) : null
  },
  'packs.errands': (saga, { who: id, at }) => {
    const world = viewAt(saga, at)
    const who = characterIn(world.state, id)
    const sheetActions = HOUSE_RULES.packs.flatMap(({ sheetActions }) => sheetActions?.(world, who) ?? [])
    return sheetActions.length ? sheetActions : null
  },
  'packs.auras': (saga, { at }) => {
    const world = saga.at(at)
    if (!world.state.rules.has(FLAVOURED_AURAS)) return null
    return auraOptions(world).map(({ value: place, label: name, detail: aura = '' }) => {
      const aspects = world.state.auraAspects.get(place) ?? []
      return { place, name, aura, aspects, words: describeAspects(aspects) }
    })
  },
  'packs.flavours': (saga, { values, at }) => {
    const { state } = saga.at(at)
    if (![FLAVOURED_VIS, FLAVOURED_AURAS].some((rule) => state.rules.has(rule))) return null
    const had = flavoursOf(state, workOfRoll(values))
    return flavoursIn(state).map(({ name }) => ({ name, has: hasFlavour(had, name) }))
  },
  'packs.flavouredVis': (saga, { at }) => {
    const { state } = viewAt(saga, at)
    if (!state.rules.has(FLAVOURED_VIS)) return null
    return lotsIn(state)
      .filter(({ pawns, source }) => pawns || source)
      .map((lot) => ({ ...lot, words: describeLot(lot) }))
  },
}

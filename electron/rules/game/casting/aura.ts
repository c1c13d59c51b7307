import type { Situation } from '#rules/engine/modifier'
import type { World } from '#rules/engine/ruleset'
import type { State } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { type Aura, auraBotchDice, auraTerms, magicIn } from '#rules/game/magic/arts'
import type { Realm } from '#shared/arts'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import type { Option } from '#shared/views/finding'
import { reckonInRoll, type RollContext } from './guided'

export interface Where {
  place?: string
  aura?: number
  realm: Realm
}

const placesIn = (state: State): Map<string, Aura & { name: string }> =>
  new Map([['covenant', { ...state.covenant, name: 'The covenant' }], ...state.places])

export const auraOptions = ({ state }: World): Option[] =>
  [...placesIn(state)].map(([value, { name, realm, aura }]) => ({
    value,
    label: name,
    detail: `${realm} ${aura}`,
  }))

/** A typed aura comes first. Any other has a tag for its place, such as `at covenant`. */
export const auraAt = (
  state: State,
  { place = 'covenant', aura, realm }: Where,
): Aura & { tags: string[] } => {
  if (aura !== undefined) return { realm, aura, tags: [] }
  const found = placesIn(state).get(place)
  if (!found) throw new Refusal('That place is not known in that season. Pick another, or type its aura.')
  return { realm: found.realm, aura: found.aura, tags: [`at ${place}`] }
}

/** What the aura does to a power. The situation gains the tags `Faerie aura` and `at covenant`, or the like. */
export const auraOn = (
  context: RollContext,
  where: Where,
  given: Situation,
  own: Realm = 'Magic',
): { rating: Total; modifier: Total; botchDice: Total } => {
  const { realm, aura, tags } = auraAt(context.state, where)
  const situation = {
    ...given,
    tags: [...(given.tags ?? []), ...tags, `${realm} aura`, ...(aura ? [] : ['no aura'])],
  }
  const rating = reckonInRoll(
    context,
    'auraInUse',
    total('Aura in use', [term(`${realm} aura`, aura)]),
    situation,
  )
  const power = own === 'Magic' ? magicIn(context.rules, given.who, { realm }) : own
  const inUse = { realm, aura: rating.value }
  const foreign = term(`${realm} aura ${rating.value}`, Math.max(0, auraBotchDice(inUse, power)))
  return {
    rating,
    modifier: reckonInRoll(
      context,
      'auraModifier',
      total('Aura modifier', auraTerms(realm, rating, power)),
      situation,
    ),
    botchDice: reckonInRoll(
      context,
      'auraBotchDice',
      total('Botch dice from the aura', [foreign]),
      situation,
    ),
  }
}

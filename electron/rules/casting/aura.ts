import { Realm } from '#shared/arts'
import { listedIn, whole } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import type { Option } from '#shared/views/finding'
import { folded } from '#shared/words'
import { type Aura, auraBotchDice, auraTerms } from '../magic'
import type { Situation } from '../modifier'
import type { Moment } from '../ruleset'
import type { State } from '../state'
import { term, total } from '../total'
import { type RollContext, step } from './guided'

/** The fields that say where a roll is made. */
export const WHERE = {
  place: listedIn('auras', 'Place', { hint: 'The covenant, if left empty' }).optional(),
  aura: whole('Or an aura of', 0, 10).optional(),
  realm: Realm.meta({ title: 'Realm of that aura' }).default('Magic'),
}
export { about as ABOUT } from '#shared/activity-parts'

interface Where {
  place?: string
  aura?: number
  realm: Realm
}

export const tagsIn = (about = ''): string[] => about.split(/[,;]/).map(folded).filter(Boolean)

const placesIn = (state: State): Map<string, Aura & { name: string }> =>
  new Map([['covenant', { ...state.covenant, name: 'The covenant' }], ...state.places])

export const auraOptions = ({ state }: Moment): Option[] =>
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
  power: Realm = 'Magic',
): { rating: Total; modifier: Total; botchDice: Total } => {
  const { realm, aura, tags } = auraAt(context.state, where)
  const situation = { ...given, tags: [...(given.tags ?? []), ...tags, `${realm} aura`] }
  const rating = step(context, 'auraInUse', total('Aura in use', [term(`${realm} aura`, aura)]), situation)
  const inUse = { realm, aura: rating.value }
  const foreign = term(`${realm} aura ${rating.value}`, Math.max(0, auraBotchDice(inUse, power)))
  return {
    rating,
    modifier: step(
      context,
      'auraModifier',
      total('Aura modifier', auraTerms(realm, rating, power)),
      situation,
    ),
    botchDice: step(context, 'auraBotchDice', total('Botch dice from the aura', [foreign]), situation),
  }
}

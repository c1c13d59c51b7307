import { idFor } from '#rules/catalogue/names'
import type { EventRule } from '#rules/engine/rule'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, characterIn, pawnsIn, storeName, withSeasons } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { taken } from '#rules/game/characters/traits'
import { type Form, isForm } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { counted } from '#shared/words'
import { pawnsOf } from './stores'

/** Hunger for (Form) Magic: a pawn a season, or a Fatigue level that only another pawn wins back. */

const HUNGER = idFor('Hunger for (Form) Magic')

const cravingOf = (rules: Ruleset, who: Character): Form | undefined =>
  taken(rules, who, HUNGER)
    .map(({ choice = '' }) => choice)
    .find(isForm)

export const levelsStarved = (rules: Ruleset, who: Character): number =>
  who.hunger.size && cravingOf(rules, who) ? (who.hunger.get('levels') ?? 0) : 0

/** One's own vis goes first, and then the covenant's. */
export const feeding: EventRule<'feeding'> = (input, { state, rules }, out) => {
  const who = characterIn(state, input.who)
  const art = cravingOf(rules, who)
  const line = out.line(who, 'Hunger for magic')
  let wanted = art ? 1 + levelsStarved(rules, who) : 0
  for (const store of [who.id, COVENANT]) {
    const pawns = art ? Math.min(wanted, pawnsIn(state, store, art)) : 0
    if (!art || pawns <= 0) continue
    out.vis(store, art, -pawns, who)
    line.details.push(`${pawnsOf({ art, pawns })} from ${storeName(state, store)}`)
    wanted -= pawns
  }
  out.summary = `${who.name} ${wanted ? 'hungers for' : 'feeds on'} ${art ?? ''} vis`
  if (wanted || who.hunger.size) out.hold(who, { list: 'hunger', key: 'levels', value: wanted || null })
  if (wanted)
    out.warn(who, `For want of ${art} vis, ${who.name} is down ${counted(wanted, 'Fatigue level')}.`)
}

export const feedingStep: ClosingStep = function* ({ state, rules }) {
  for (const who of withSeasons(state))
    if (cravingOf(rules, who))
      yield { key: `feeding:${who.id}`, name: who.name, input: { kind: 'feeding', who: who.id } }
}

import type { World } from '#rules/engine/ruleset'
import { type Character, kindOf } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import type { Term } from '#shared/total'

/** Someone's own Living Conditions, or else the covenant's, before Virtues and laboratories. */
export const conditionsLivedIn = ({ state: { covenant } }: World, who: Character): Term => {
  const usual =
    kindOf(who) === 'magus'
      ? covenant.magusLivingConditions
      : who.facts.offStage
        ? 0
        : covenant.livingConditions
  return term('Living Conditions', who.facts.livingConditions ?? usual)
}

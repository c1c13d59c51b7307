import type { Adjustment } from '#rules/engine/modifier'
import type { Ruleset } from '#rules/engine/ruleset'
import { score } from '#rules/game/characters/scores'
import type { Character } from '#rules/engine/state'

/** What one Ability lends to another, rounded down. */
export const aThirdOf = (rules: Ruleset, who: Character, ability: string): Adjustment => {
  const held = score(rules, who, ability)
  return { label: `A third of ${ability} ${held}`, add: Math.floor(held / 3) }
}

import type { Adjustment } from '../../modifier'
import type { Ruleset } from '../../ruleset'
import { score } from '../../scores'
import type { Character } from '../../state'

/** What one Ability lends to another, rounded down. */
export const aThirdOf = (rules: Ruleset, who: Character, ability: string): Adjustment => {
  const held = score(rules, who, ability)
  return { label: `A third of ${ability} ${held}`, add: Math.floor(held / 3) }
}

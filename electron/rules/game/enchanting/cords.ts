import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Variant } from '#rules/engine/ruleset'
import type { State } from '#rules/engine/state'
import { bondOf, magusOf } from '#rules/game/characters/familiar'
import { type Cord, CORD_NAMES } from '#shared/enchantments'

/** What a familiar does for its maga from day to day. */

export const CORD_GIFTS: Record<Cord, string> = {
  gold: 'Fewer botch dice in magic, down to one',
  silver: 'Personality rolls, and rolls against mental influence',
  bronze: 'Soak, recovery, deprivation and aging rolls',
}

/** The tags of a roll in which magic is used. */
const MAGIC = ['laboratory', 'casting']

/** The cords do for the familiar what they do for its maga. */
export const cordTerms = (state: State): Variant['adjust'] => {
  const cord =
    (name: Cord, change: (strength: number) => Partial<Adjustment>, occasions?: readonly string[]) =>
    ({ who, tags = [] }: Situation): Partial<Adjustment>[] => {
      const strength = bondOf(state, magusOf(state, who) ?? who)?.[name]
      const applies = occasions?.some((tag) => tags.includes(tag)) ?? true
      return strength && applies ? [{ label: CORD_NAMES[name], ...change(strength) }] : []
    }
  return {
    botchDice: cord('gold', (strength) => ({ add: -strength, notBelow: 1 }), MAGIC),
    abilityRoll: (situation) => [
      ...cord('silver', (add) => ({ add }), ['personality', 'mental influence'])(situation),
      ...cord('bronze', (add) => ({ add }), ['deprivation'])(situation),
    ],
    soak: cord('bronze', (add) => ({ add })),
    recovery: cord('bronze', (add) => ({ add })),
    agingTotal: cord('bronze', (strength) => ({ add: -strength })),
  }
}

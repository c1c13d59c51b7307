import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Variant } from '#rules/engine/ruleset'
import { term, total } from '#rules/engine/total'
import { familiarOf } from '#rules/game/characters/familiar'
import { type Cord, CORD_NAMES, type Familiar } from '#shared/enchantments'
import type { Total } from '#shared/total'

/** What a familiar does for its maga from day to day. */

export const CORD_GIFTS: Record<Cord, string> = {
  gold: 'Fewer botch dice in magic, down to one',
  silver: 'Personality rolls, and rolls against mental influence',
  bronze: 'Soak, recovery, deprivation and aging rolls',
}

/** The tags of a roll in which magic is used. */
const MAGIC = ['laboratory', 'casting']

export const familiarHelp = ({ name, intelligence, theory }: Familiar): Total =>
  total(`${name}’s help`, [term('Intelligence', intelligence), term('Magic Theory', theory)])

const cord =
  (name: Cord, change: (strength: number) => Partial<Adjustment>, occasions?: readonly string[]) =>
  ({ who, tags = [] }: Situation): Partial<Adjustment>[] => {
    const strength = familiarOf(who)?.[name]
    const applies = occasions?.some((tag) => tags.includes(tag)) ?? true
    return strength && applies ? [{ label: CORD_NAMES[name], ...change(strength) }] : []
  }

export const FAMILIAR_TERMS: Variant['adjust'] = {
  botchDice: cord('gold', (strength) => ({ add: -strength, notBelow: 1 }), MAGIC),
  abilityRoll: (situation) => [
    ...cord('silver', (add) => ({ add }), ['personality', 'mental influence'])(situation),
    ...cord('bronze', (add) => ({ add }), ['deprivation'])(situation),
  ],
  soak: cord('bronze', (add) => ({ add })),
  recovery: cord('bronze', (add) => ({ add })),
  agingTotal: cord('bronze', (strength) => ({ add: -strength })),
  labTotal: ({ who }) => {
    const familiar = familiarOf(who)
    const help = familiar?.helps && familiarHelp(familiar)
    return help ? [{ label: help.label, add: help.value }] : []
  },
}

import type { TraitModifier } from '#rules/catalogue/trait-entry'
import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Character, State } from '#rules/engine/state'
import { bondOf, magusOf } from '#rules/game/characters/familiar'
import { type Bond, FAERIE_CORD_NAMES, FAERIE_CORDS, type FaerieCord } from '#shared/enchantments'

/** Mystery Cults, Faerie Magic: what the leaden, iron and tin cords cost both the maga and her familiar. */

const bondAt = (state: State, who: Character | undefined): Bond | undefined =>
  bondOf(state, magusOf(state, who) ?? who)

/** The Dice screen reckons an aura's botch dice apart from the others. */
const inAura = (realm: string, add: number): TraitModifier[] => [
  { total: 'auraBotchDice', add, when: { all: [`${realm} aura`], none: ['no aura'] } },
  { total: 'botchDice', add, when: { all: [`${realm} aura`, 'laboratory'] } },
]

const [TOUCHING_IRON, NO_AURA] = ['touching iron', 'resisting or enduring outside any aura']

const COSTS: Record<FaerieCord, (strength: number) => TraitModifier[]> = {
  leaden: (strength) => [
    ...inAura('Divine', strength),
    {
      total: 'botchDice',
      add: strength,
      tick: 'touching a holy object outside the Dominion',
      when: { any: ['casting', 'supernatural'] },
    },
    { total: 'abilityRoll', add: -strength, tick: 'resisting Divine influence', when: { none: ['combat'] } },
  ],
  iron: (strength) => [
    ...inAura('Infernal', strength),
    { total: 'abilityRoll', add: -strength, tick: TOUCHING_IRON, lasting: true },
    { total: 'castingTotal', add: -strength, tick: TOUCHING_IRON },
    { total: 'soak', add: -strength, when: { all: ['struck by iron'] } },
    { total: 'soak', add: -strength, tick: 'struck by iron', when: { none: ['struck by iron'] } },
  ],
  tin: (strength) => [
    { total: 'abilityRoll', add: -strength, tick: NO_AURA, when: { none: ['combat'] } },
    { total: 'soak', add: -strength, when: { all: ['no aura'] } },
    { total: 'soak', add: -strength, tick: NO_AURA, when: { none: ['no aura'] } },
  ],
}

export const faerieCordsOf = (
  state: State,
  who: Character,
): { name: string; modifiers: TraitModifier[] }[] => {
  const bond = bondAt(state, who)
  return FAERIE_CORDS.flatMap((cord) =>
    bond?.[cord] ? { name: FAERIE_CORD_NAMES[cord], modifiers: COSTS[cord](bond[cord]) } : [],
  )
}

const livesInAura = (state: State, { facts }: Character): boolean =>
  [{ level: state.covenant.aura, time: facts.auraTime ?? 'always' }, ...(facts.otherAuras ?? [])].some(
    ({ level, time }) => level > 0 && (time === 'always' || time === 'half'),
  )

/** Healing and aging go by where someone lives. A high Aging Total is the worse one, and so it takes `sign` +1. */
export const tinCord =
  (state: State, sign: 1 | -1) =>
  ({ who }: Situation): Adjustment[] => {
    const strength = bondAt(state, who)?.tin
    return who && strength && !livesInAura(state, who)
      ? [{ label: FAERIE_CORD_NAMES.tin, add: sign * strength }]
      : []
  }

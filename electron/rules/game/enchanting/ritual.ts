import type { Ritual } from '#shared/enchantments'
import type { Total } from '#shared/total'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'

/** The character's latest Longevity Ritual, spent or not. One typed on the sheet is known by its bonus alone. */
export const ritualOf = ({ facts: { longevity }, ritual }: Character): Ritual | undefined => {
  const devised = ritual.get('longevity')
  return longevity && longevity !== devised?.bonus ? { bonus: longevity, extra: 0 } : devised
}

export const isSpent = (who: Character): boolean =>
  !who.facts.longevity && (who.facts.ritualSpentIn !== undefined || who.ritual.size > 0)

export const ritualVis = (rules: Ruleset, who: Character, age: number, extra = 0): Total =>
  reckon(
    rules,
    'longevityVis',
    total('Pawns of vis', [
      term(`Age ${age} ÷ 5`, Math.ceil(age / 5)),
      ...(extra ? [term('Extra vis', extra)] : []),
    ]),
    { who },
  )

import { idFor } from '#rules/catalogue/names'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { taken } from '#rules/game/characters/traits'
import { inflict } from '#rules/game/combat/wounds'
import { yearOf } from '#shared/season'
import type { Severity } from '#shared/topics/combat'
import { folded } from '#shared/words'

/** Vis that a magus draws from his own body, for a spell or in the laboratory. */

export const IMBUED = idFor('Imbued with the Spirit of (Form)')
export const LEPER_MAGUS = 'leper-magus'
export const PAWNS_FOR_WOUND: Record<Severity, number> = { light: 3, medium: 6, heavy: 9, incapacitating: 12 }
const USES_WITHOUT_AGING = 3

export const isImbuedWith = (rules: Ruleset, who: Character, arts: readonly string[]): boolean =>
  taken(rules, who, IMBUED).some(({ choice }) => arts.some((art) => folded(choice ?? art) === folded(art)))

/** Whether a Leper Magus has drawn on his flesh so often this year that he makes one more aging roll. */
export const isWornByMortifying = ({ season }: World, who: Character): boolean =>
  [...who.mortified.values()].filter((when) => yearOf(when) === yearOf(season)).length > USES_WITHOUT_AGING

export const mortify = (context: Context, out: Outcome, who: Character, severity: Severity): void => {
  if ([...who.mortified.keys()].some((key) => who.wounds.has(key)))
    out.warn(who, `The last wound that gave ${who.name} vis must heal before another can.`)
  inflict(context, out, who, severity, 'drawing vis from the flesh')
  const wound = out.effects.findLast((one) => one.op === 'hold' && one.put.list === 'wounds')
  if (wound?.op === 'hold') out.hold(who, { list: 'mortified', key: wound.put.key, value: context.season })
}

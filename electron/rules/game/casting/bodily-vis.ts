import type { Outcome } from '#rules/engine/outcome'
import { adjusted, nonZero, term } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import { IMBUED, isImbuedWith, LEPER_MAGUS, mortify, PAWNS_FOR_WOUND } from '#rules/game/vis/bodily-vis'
import { WOUND_PENALTIES, woundName } from '#rules/game/combat/wounds'
import type { Term, Total } from '#shared/total'
import type { Casting } from './casting-form'
import type { RollContext } from './guided'

const WOUNDS = ['light', 'medium', 'heavy', 'incapacitating'] as const

/**
 * Cuts the vis that a caster draws from her own body to what she can use, and gives a Leper Magus her wound.
 * Only a Ritual lasts long enough for that wound to hinder it.
 */
export const drawOnBody = (
  context: RollContext,
  out: Outcome,
  { who, method, technique, form, techniquePawns = 0, formPawns = 0 }: Casting,
  offered: Total,
  needed: number,
): { other: Total; pawns: number; fatigue: Term[]; penalty: Term[] } => {
  const { rules } = context
  const [imbued, leper] = [IMBUED, LEPER_MAGUS].map((id) => offered.terms.find((one) => one.id === id))
  const levels = imbued && isImbuedWith(rules, who, [form]) ? Math.min(imbued.value, needed) : 0
  if (imbued && !levels) out.warn(who, `${imbued.label} pays only for a Ritual of its own Form.`)

  const room = score(rules, who, technique) + score(rules, who, form) - techniquePawns - formPawns
  const pawns = Math.max(0, Math.min(leper?.value ?? 0, room, method === 'ritual' ? needed - levels : room))
  const severity = WOUNDS.find((one) => PAWNS_FOR_WOUND[one] === leper?.value)
  if (severity) mortify(context, out, who, severity)

  const lost = (imbued?.value ?? 0) + (leper?.value ?? 0) - levels - pawns
  return {
    other: lost ? adjusted(offered, [{ label: 'More than can be used', add: -lost }]) : offered,
    pawns,
    fatigue: nonZero([term('In place of vis', levels)]),
    penalty:
      method === 'ritual' && severity && severity !== 'incapacitating'
        ? [term(woundName(severity), WOUND_PENALTIES[severity])]
        : [],
  }
}

import { idFor } from '#rules/catalogue/names'
import type { Outcome } from '#rules/engine/outcome'
import { adjusted, term } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import { inflict, WOUND_PENALTIES, woundName } from '#rules/game/combat/wounds'
import type { Term, Total } from '#shared/total'
import { folded } from '#shared/words'
import type { Casting } from './casting-form'
import type { RollContext } from './guided'
import { counting } from './roller'

const IMBUED = idFor('Imbued with the Spirit of (Form)')
const PAWNS_A_GRADE = 3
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
  const [imbued, leper] = [IMBUED, 'leper-magus'].map((id) => offered.terms.find((one) => one.id === id))
  const fits = taken(rules, who, IMBUED).some(({ choice }) => folded(choice ?? form) === folded(form))
  const levels = imbued && fits ? Math.min(imbued.value, needed) : 0
  if (imbued && !levels) out.warn(who, `${imbued.label} pays only for a Ritual of its own Form.`)

  const room = score(rules, who, technique) + score(rules, who, form) - techniquePawns - formPawns
  const pawns = Math.max(0, Math.min(leper?.value ?? 0, room, method === 'ritual' ? needed - levels : room))
  const severity = leper && WOUNDS[leper.value / PAWNS_A_GRADE - 1]
  if (severity) inflict(context, out, who, severity, 'drawing vis from the flesh')

  const lost = (imbued?.value ?? 0) + (leper?.value ?? 0) - levels - pawns
  return {
    other: lost ? adjusted(offered, [{ label: 'More than can be used', add: -lost }]) : offered,
    pawns,
    fatigue: counting([term('In place of vis', levels)]),
    penalty:
      method === 'ritual' && severity && severity !== 'incapacitating'
        ? [term(woundName(severity), WOUND_PENALTIES[severity])]
        : [],
  }
}

import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Character } from '#rules/engine/state'
import { adjusted } from '#rules/engine/total'
import { labTotal } from '#rules/game/laboratory/lab-total'
import type { Total } from '#shared/total'

/** Bind Magical Creatures: each point of Rego Vim over a captive's Might drains a pawn from it, up to that Might. */
export const lessBoundCreature = (context: Context, out: Outcome, who: Character, cost: Total): Total => {
  const { doing } = context.rules
  const creature = doing && 'creature' in doing && doing.creature
  if (!creature) return cost
  const task = {
    technique: 'Rego' as const,
    form: 'Vim' as const,
    requisites: [creature.art],
    tags: ['bindingCreature'],
  }
  const lab = labTotal(context, who, task)
  const drained = Math.max(0, Math.min(creature.might, lab.value - creature.might))
  out.line(who).totals.push(lab)
  out.line(who).details.push(`The creature’s Might falls to ${creature.might - drained}`)
  return adjusted(cost, [{ label: 'Drained from the creature', add: -drained, notBelow: 0 }])
}

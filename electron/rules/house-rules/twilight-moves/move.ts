import { type Context, mustRoll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Character } from '#rules/engine/state'
import { total } from '#rules/engine/total'
import type { Term, Total } from '#shared/total'

/** 2d6 and these terms. */
export const move = (
  context: Context,
  out: Outcome,
  who: Character,
  { purpose, label, terms }: { purpose: string; label: string; terms: readonly Term[] },
): Total => {
  const { die } = mustRoll(context, { purpose, label, kind: 'd6', count: 2 })
  const sum = total(label, [...die.terms, ...terms])
  out.line(who).totals.push(sum)
  return sum
}

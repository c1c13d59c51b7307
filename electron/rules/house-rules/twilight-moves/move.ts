import type { Term, Total } from '#shared/total'
import { mustRoll } from '../../dice'
import type { Outcome } from '../../outcome'
import type { Context } from '../../ruleset'
import type { Character } from '../../state'
import { total } from '../../total'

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

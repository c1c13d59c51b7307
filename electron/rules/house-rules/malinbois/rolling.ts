import type { Rolled } from '#rules/engine/dice'
import type { Term } from '#shared/total'
import { Refusal } from '#shared/refusal'
import { type Character, characterIn, type State } from '#rules/engine/state'
import { total } from '#rules/engine/total'

/** Whoever the roll's own form names. */
export const rollerIn = (state: State, { who }: Record<string, unknown>): Character => {
  if (typeof who !== 'string') throw new Refusal('Say who rolls: those points come from a sheet.')
  return characterIn(state, who)
}

/** A bonus beside the die, so that spontaneous magic divides it. */
export const withBonus = (rolled: Rolled, bonus: Term): Rolled => ({
  ...rolled,
  die: total(rolled.die.label, [...rolled.die.terms, bonus]),
})

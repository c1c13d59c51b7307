import type { Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, xpIn } from '#rules/engine/state'
import { total } from '#rules/engine/total'
import { score, xpFor } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import type { Total } from '#shared/total'
import { type RollContext, step } from './guided'

/** The experience that some Virtues and Flaws stake on a roll. */

const STAKE = 5

const lose = (out: Outcome, who: Character, subject: string, xp: number): void =>
  out.grant(who, subject, -Math.min(xp, out.xpOf(who, subject)))

/** For a zero that is thrown in using a power or a spell. */
export const drainVessel = (
  { rules }: World,
  out: Outcome,
  who: Character,
  subject: string,
  botched: boolean,
): void => {
  if (!hasTaken(rules, who, 'broken-vessel')) return
  const now = score(rules, who, subject)
  const level = now ? xpFor(rules, subject, now) - xpFor(rules, subject, now - 1) : xpIn(who, subject)
  lose(out, who, subject, botched ? Math.max(STAKE, level) : STAKE)
}

/** `margin` is the total less the Ease Factor, if there is one. */
export const learnFromRoll = (
  context: RollContext,
  out: Outcome,
  situation: Situation & { who: Character },
  { sum, botched, margin }: { sum: Total; botched: boolean; margin?: number },
): void => {
  const { who, subjects: [ability] = [] } = situation
  if (!ability) return
  const learnt = botched || margin === -1 ? step(context, 'mistakeXp', total('Xp', []), situation).value : 0
  if (learnt) out.grant(who, ability, learnt)
  const taint = sum.terms.find(({ id }) => id === 'corrupted-abilities')?.value
  if (!taint || botched || margin === undefined || margin >= 0 === margin - taint >= 0) return
  if (taint > 0) out.grant(who, ability, STAKE)
  else lose(out, who, ability, STAKE)
}

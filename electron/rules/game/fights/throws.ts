import { afterBotches, Unthrown } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import { adjusted, bonusOf, overridden, total } from '#rules/engine/total'
import { botchDiceFor, botchesOf } from '#rules/game/casting/ability-roll'
import { BLOWS, reckonInRoll, type RollContext, STRESS_ROLLS } from '#rules/game/casting/guided'
import { learnFromRoll } from '#rules/game/casting/roll-experience'
import { botchName, conditionOf, spendConfidence } from '#rules/game/casting/roller'
import { extrasOf, underExtras, withExtras } from '#rules/game/casting/rolls'
import type { Roll } from '#rules/game/casting/situations'
import { type Field, fieldsOf } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import { Effort } from '#shared/topics/fights'
import type { Term, Total } from '#shared/total'
import { plain } from '#shared/words'
import type { Combat } from './fighters'

/** One fighter's stress die, thrown as the Dice screen throws any, under the same house rules. */

interface Wanted {
  /** Its dice are kept under this name. */
  part: string
  label: string
  base: Total
  situation: Roll['situation']
  effort: Effort
  /** The Combat Ability, if it is a blow. */
  ability?: string
  /** Further botch dice. */
  risks?: (context: RollContext) => Term[]
  /** What multiplies the total, die and all. */
  halvings?: readonly Adjustment[]
}

export interface Thrown {
  sum: Total
  botches: number
  /** "12", or "0 (a botch)". */
  words: string
  /** Tells the house rules how it came out. They may add to the summary. */
  finish(succeeded: boolean | null): void
}

export const extraFields = ({ rules, fight }: Combat): Field[] =>
  extrasOf(rules, STRESS_ROLLS, fight.certamen ? undefined : BLOWS).flatMap(({ extra }) =>
    fieldsOf(extra.schema),
  )

/** Null while a die is wanting. */
export const throwFor = (combat: Combat, out: Outcome, wanted: Wanted): Thrown | null => {
  const { label, base, situation, ability } = wanted
  const { who } = situation
  const extras = extrasOf(combat.rules, STRESS_ROLLS, ability && BLOWS)
  const values = { ...wanted.effort, who: who.id, ability }
  const effort = extras.length ? withExtras(Effort, extras).safeParse(values).data : values
  if (!effort) throw new Refusal(`${label}: a field of a house rule holds something that it cannot take.`)
  const dice = combat.dice.part(wanted.part)
  const { context, finish } = underExtras(extras, effort, { ...combat, dice }, out)
  const before = reckonInRoll(
    context,
    'abilityRoll',
    total(base.label, [...base.terms, ...conditionOf(combat, who).terms]),
    situation,
    bonusOf(wanted.effort),
  )
  const botchDice = botchDiceFor(context, situation, wanted.effort.botchDice, wanted.risks?.(context) ?? [])
  const { totals } = out.line(who, who.name)
  const place = totals.push(before) - 1
  try {
    const rolled = context.shaping.throwDie(context, {
      purpose: 'roll',
      label,
      kind: 'stress',
      botchDice: botchDice.value,
      warn: (text) => out.warn(who, text),
      situation,
    })
    const botches = botchesOf(context, situation, rolled)
    const whole = total(before.label, [
      ...before.terms,
      ...rolled.die.terms,
      ...spendConfidence(out, who, Number(effort.confidence ?? 0), botches),
    ])
    const sum = overridden(afterBotches(adjusted(whole, wanted.halvings ?? []), botches), wanted.effort.total)
    totals.splice(place, 1, sum, ...(rolled.zero ? [botchDice] : []))
    learnFromRoll(context, out, situation, { sum, botched: botches > 0 })
    return {
      sum,
      botches,
      words: plain(sum.value) + (botches ? ` (${botchName(botches)})` : ''),
      finish: (succeeded) => finish({ total: sum, botches, succeeded }),
    }
  } catch (error) {
    if (error instanceof Unthrown) return null
    throw error
  }
}

/** Dice that fall together at the table are all asked for before any is waited on. */
export const allThrown = <All extends (Thrown | null)[]>(...all: All): { [One in keyof All]: Thrown } => {
  if (all.includes(null)) throw new Unthrown('The dice have not been thrown.')
  return all as { [One in keyof All]: Thrown }
}

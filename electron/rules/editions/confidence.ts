import { z } from 'zod'
import type { Adjustment, RuledSituation } from '#rules/engine/modifier'
import type { Variant } from '#rules/engine/ruleset'
import { characterIn, count, kindOf } from '#rules/engine/state'
import { rollExtra, STRESS_ROLLS } from '#rules/game/casting/guided'
import { flag } from '#shared/fields'

/** One score, of which a point buys a reroll. */
const reroll = rollExtra({
  to: ['ability', 'casting', STRESS_ROLLS],
  schema: z.object({
    /** The 5th edition's points, which add to a roll, have no field here. */
    confidence: z.literal(0).catch(0),
    reroll: flag('Reroll for a point of Confidence', {
      hint: 'The second throw stands. The point comes back, unless that throw goes badly',
    }).default(false),
  }),
  before: ({ reroll }, { shaping }) =>
    reroll
      ? {
          throwDie: (context, wanted) =>
            shaping.throwDie(
              { ...context, dice: context.dice.again() },
              { ...wanted, label: `${wanted.label}, rerolled` },
            ),
        }
      : undefined,
  after({ reroll, who: id }, { state, rules }, out, { botches, succeeded }) {
    if (!reroll || typeof id !== 'string') return
    const who = characterIn(state, id)
    const { confidence = 0 } = who.facts
    if (!confidence) return out.warn(who, `${who.name} has no Confidence to stake.`)
    const bad = botches > 0 || (rules.tables.oldConfidence.lostOn === 'failure' && succeeded === false)
    const { details } = out.line(who)
    if (!bad || confidence === 1)
      return void details.push('The point of Confidence comes back after the scene')
    out.set(who, { confidence: confidence - 1 })
    out.count(who, 'confidence', -Math.min(1, count(who, 'confidence')))
    details.push(`A point of Confidence is lost for good: ${confidence} → ${confidence - 1}`)
  },
})

/** Grogs have none, as in the 5th edition. What a Virtue adds to the score of 1 there, it adds here. */
const starting = ({ who, rules }: RuledSituation): Partial<Adjustment>[] =>
  who && kindOf(who) !== 'grog' ? [{ add: rules.tables.oldConfidence.start - 1 }] : []

export const confidence: Variant = { id: 'confidence', label: 'Confidence', rollExtras: [reroll] }
export const startingConfidence: Variant['adjust'] = { startingConfidence: starting }

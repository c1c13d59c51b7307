import { z } from 'zod'
import { Art, type SpellArts } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { many, pick, whole } from '#shared/fields'
import type { Term, Total } from '#shared/total'
import { counted, listed, plain } from '#shared/words'
import { auraOn } from '#rules/game/casting/aura'
import { WHERE } from '#shared/topics/casting'
import { type Casting, CastingForm } from '#rules/game/casting/casting-form'
import { reckonInRoll, type RollContext } from '#rules/game/casting/guided'
import { botchName, conditionOf } from '#rules/game/casting/roller'
import { artsOf, magnitude } from '#rules/game/magic/arts'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, storeName } from '#rules/engine/state'
import { bonusOf, nonZero, term, total } from '#rules/engine/total'
import { takeVis } from '#rules/game/vis/stores'
import { warp } from '#rules/game/warping/points'

/** What a Mercurian rite and a weather witch's spell have in common. */

const MINUTES_A_MAGNITUDE = 15
const BOOST_A_PAWN = 2

export const CIRCUMSTANCES = {
  ...WHERE,
  vis: many(z.object({ art: Art.meta({ title: 'Art' }), pawns: whole('Pawns', 1, 200) }), 'Vis').default([]),
  store: pick('store', 'From the store of').default(COVENANT),
  bonus: whole('Bonus or penalty', -200, 200).optional(),
  botchDice: whole('Botch dice for the situation', 0, 50).default(1),
  target: CastingForm.shape.target,
  resistance: CastingForm.shape.resistance,
}
export type Circumstances = z.infer<z.ZodObject<typeof CIRCUMSTANCES>>

/** A casting as the Hermetic steps for fatigue and Penetration read it. */
export const castingBy = (
  who: Character,
  method: Casting['method'],
  spell: SpellArts & { level: number },
  { target, resistance, place, aura, realm }: Circumstances,
): Casting => ({
  ...CastingForm.parse({ ...spell, who: who.id, method, target, resistance, place, aura, realm }),
  who,
  spontaneous: false,
  mastery: 0,
  masteries: [],
  situation: { who, subjects: artsOf(spell), tags: ['casting', method] },
})

export const timeTaken = (level: number): string => `Takes ${MINUTES_A_MAGNITUDE * magnitude(level)} minutes`

/** Takes the vis from its store. `wild` pawns are in none. */
export const burnVis = (
  context: RollContext,
  out: Outcome,
  casting: Casting,
  { vis, store, wild = 0 }: Circumstances & { wild?: number },
  most: number,
): number => {
  const { who } = casting
  for (const lot of vis) {
    if (!artsOf(casting).includes(lot.art)) out.warn(who, `${lot.art} vis does not fit this spell.`)
    takeVis(context, out, store, lot)
  }
  const spent = listed(vis.map(({ art, pawns }) => `${pawns} ${art}`))
  if (spent) out.line(who).details.push(`${spent} from ${storeName(context.state, store)}`)
  const pawns = vis.reduce((sum, lot) => sum + lot.pawns, wild)
  if (pawns > most) out.warn(who, `${who.name} can use ${counted(most, 'pawn')} in one spell.`)
  return pawns
}

/** Throws the caster's die, onto these terms and those of the aura, the vis and her condition. */
export const throwFor = (
  context: RollContext,
  out: Outcome,
  casting: Casting,
  input: Circumstances,
  terms: readonly Term[],
  pawns: number,
): { total: Total; botches: number } => {
  const { who, situation } = casting
  const line = out.line(who)
  const aura = auraOn(context, input, situation)
  const vis = total('Vis', [
    term(
      `${counted(pawns, 'pawn')} of vis`,
      BOOST_A_PAWN * pawns,
      context.rules.edition === 5 ? undefined : 'stand-in',
    ),
  ])
  const boost = reckonInRoll(context, 'visBoost', vis, { ...situation, figures: { pawns } })
  const all = [...terms, ...aura.modifier.terms, ...nonZero(boost.terms), ...conditionOf(context, who).terms]
  const before = reckonInRoll(
    context,
    'castingTotal',
    total('Before the die', all),
    situation,
    bonusOf(input),
  )
  const risks = nonZero([...aura.botchDice.terms, term('Vis', pawns)])
  const dice = total('Botch dice', [term('The situation', input.botchDice), ...risks])
  const botchDice = reckonInRoll(context, 'botchDice', dice, situation)
  line.totals.unshift(before, botchDice)
  const { die, botches } = context.shaping.throwDie(context, {
    purpose: 'roll',
    label: 'Casting die',
    kind: 'stress',
    botchDice: botchDice.value,
    warn: (text) => out.warn(who, text),
    situation,
  })
  const thrown = total('Casting Total', [...die.terms, ...before.terms])
  const sum = botches ? total(thrown.label, [...thrown.terms, term('Botch', -thrown.value)]) : thrown
  line.totals[0] = sum
  warp(context, out, who, botches, 'Magic', 'botch')
  return { total: sum, botches }
}

export const verdict = (who: Character, what: string, cast: boolean, sum: Total, botches: number): string =>
  cast
    ? `${who.name} casts ${what}`
    : `${who.name} tries ${what}${botches ? `: ${botchName(botches)}` : `, and fails with ${plain(sum.value)}`}`

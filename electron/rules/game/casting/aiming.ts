import { afterBotches, roll, Unthrown } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Character } from '#rules/engine/state'
import { nonZero, term, total } from '#rules/engine/total'
import { withTicks } from '#rules/game/characters/ticks'
import { taken } from '#rules/game/characters/traits'
import { fightingOf } from '#rules/game/combat/combat'
import { plain } from '#shared/words'
import { botchDiceFor, botchesOf } from './ability-roll'
import { aimingScore } from './ability-score'
import { type Casting, targetsOf } from './casting-form'
import type { RollContext } from './guided'
import { conditionOf } from './roller'
import { everydayRoll } from './situations'

/** An aimed spell is an attack that Magic Resistance has no say in, and that a weapon cannot parry. */
export const aimAt = (
  context: RollContext,
  out: Outcome,
  casting: Casting,
  target: Character,
  part: string,
): { hits: boolean; words: string } => {
  const { who, copies = 0 } = casting
  const precise = casting.masteries.filter((one) => one === 'Precise Casting').length
  const everyday = everydayRoll(who, 'stress', 'per', 'Finesse')
  const clumsy = taken(context.rules, who, 'clumsy-magic').map(({ name }) => name)
  const situation = withTicks(context, everyday.totals, everyday.situation, clumsy)
  const botchDice = botchDiceFor(context, situation, casting.botchDice, []).value
  const [aim, dodge] = [
    roll(context, {
      purpose: `aim${part}`,
      label: `Aim at ${target.name}`,
      kind: 'stress',
      botchDice: Math.max(Math.min(1, botchDice), botchDice - precise),
      situation,
    }),
    roll(context, {
      purpose: `dodge${part}`,
      label: `${target.name}’s defence`,
      kind: 'stress',
      botchDice: 1,
      situation: { who: target },
    }),
  ]
  if (!aim || !dodge) throw new Unthrown('The dice for aiming have not been thrown.')
  const botches = botchesOf(context, situation, aim)
  const aimed = total('Aiming Total', [
    ...aimingScore(context, who, casting.form).terms,
    ...nonZero([
      term('Precise Casting', precise),
      term('Multiple Casting', copies ? -new Set(targetsOf(casting)).size : 0),
      term('Size of the spell', casting.aimBonus ?? 0),
    ]),
    ...conditionOf(context, who).terms,
    ...aim.die.terms,
  ])
  const given = casting.defence !== undefined && target.id === targetsOf(casting)[0]
  const defended = total('Defence Total', [
    ...(given
      ? [term('Defence', casting.defence ?? 0)]
      : (fightingOf(context, target).find(({ attack }) => !attack)?.defence.terms ?? [])),
    ...conditionOf(context, target).terms,
    ...dodge.die.terms,
  ])
  const [attack, defence] = [afterBotches(aimed, botches), afterBotches(defended, dodge.botches)]
  out.line(who).totals.push(attack)
  out.line(target, target.name).totals.push(defence)
  const hits = !botches && attack.value > defence.value
  return {
    hits,
    words: `it ${hits ? 'hits' : 'misses'} ${target.name}, ${plain(attack.value)} against ${plain(defence.value)}`,
  }
}

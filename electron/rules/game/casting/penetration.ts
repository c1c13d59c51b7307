import type { Outcome } from '#rules/engine/outcome'
import { characterIn } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { scoreInUse } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import { magicResistance } from '#rules/game/combat/resistance'
import { artsOf, auraTerm } from '#rules/game/magic/arts'
import type { Term, Total } from '#shared/total'
import { plain } from '#shared/words'
import { auraAt } from './aura'
import type { Casting } from './casting-form'
import { type RollContext, step } from './guided'
import { counting } from './roller'

const CONNECTIONS = { none: 0, days: 1, months: 2, years: 3, indefinite: 4 }

/** The tag by which an extra says that no Magic Resistance has a say in a casting. */
export const UNRESISTED = 'unresisted'

/** A target is taken to stand in the caster's aura, which changes Magic Resistance too. */
const resistanceOf = (context: RollContext, casting: Casting): Total | null => {
  if (casting.resistance !== undefined)
    return total('Magic Resistance', [term('Magic Resistance', casting.resistance, 'set by you')])
  if (!casting.target) return null
  const target = characterIn(context.state, casting.target)
  const own = magicResistance(context, target, casting.form)
  const aura = auraTerm(
    auraAt(context.state, casting),
    (target.facts.might && target.facts.alignedWith) || 'Magic',
  )
  return own && total(own.label, [...own.terms, ...counting([aura])])
}

/** Penetration must exceed a Magic Resistance, even one of 0. Having none at all stops nothing. */
export const penetrate = (
  context: RollContext,
  out: Outcome,
  casting: Casting,
  castingTotal: number,
  level: number,
): void => {
  if (context.shaping.tags.includes(UNRESISTED)) return
  const { who, situation, connection } = casting
  const line = out.line(who)
  const score = step(
    context,
    'penetrationScore',
    total('Penetration score', [
      ...scoreInUse(context.rules, who, 'Penetration', artsOf(casting)).terms,
      ...(casting.masteries.includes('Penetration') ? [term('Mastery', casting.mastery)] : []),
    ]),
    situation,
  )
  const links = [
    term('Arcane Connection', CONNECTIONS[connection]),
    term('Sympathetic connections', connection === 'none' ? 0 : (casting.sympathy ?? 0)),
  ]
  const multiplier = step(
    context,
    'penetrationMultiplier',
    total('Penetration multiplier', [term('Base', 1), ...counting(links)]),
    situation,
  )
  const bonus =
    multiplier.value === 1
      ? score.terms
      : [term(`Penetration ${score.value} × ${multiplier.value}`, score.value * multiplier.value)]
  const totalWith = (label: string, ...terms: Term[]): Total =>
    step(
      context,
      'penetration',
      total(label, [term('Casting Total', castingTotal), ...terms, ...bonus]),
      situation,
      casting.forceless ? [{ label: 'Forceless', max: 0 }] : [],
    )
  const penetration = totalWith('Penetration Total', term('Level', -level))
  line.totals.push(penetration, ...(multiplier.value === 1 ? [] : [score, multiplier]))

  const resistance = resistanceOf(context, casting)
  const named = `Penetration ${plain(penetration.value)}`
  if (!resistance) {
    const target = casting.target && characterIn(context.state, casting.target)
    return void line.details.push(target ? `${target.name} has no Magic Resistance, and is affected` : named)
  }
  if (casting.resistance === undefined) line.totals.push(resistance)
  const through = penetration.value > Math.max(0, resistance.value)
  line.details.push(
    `${named} ${through ? 'beats' : 'is stopped by'} Magic Resistance ${plain(resistance.value)}`,
  )
  out.summary += through ? ', and it penetrates' : ', but it is resisted'

  const target = casting.target && characterIn(context.state, casting.target)
  const [weakness] = target ? taken(context.rules, target, 'weak-magic-resistance') : []
  if (!weakness) return
  const whole = totalWith('Penetration against a weakness')
  const beats = whole.value > Math.max(0, resistance.value)
  line.totals.push(whole)
  line.details.push(
    `If ${weakness.name} applies, Penetration ${plain(whole.value)} ${beats ? 'beats it' : 'is stopped'}`,
  )
}

import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import type { Form, SpellArts } from '#shared/arts'
import { adjusted, nonZero, term, total } from '#rules/engine/total'
import { scoreInUse } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import { magicResistance } from '#rules/game/combat/resistance'
import { artsOf, auraTerm } from '#rules/game/magic/arts'
import type { Term, Total } from '#shared/total'
import { plain } from '#shared/words'
import { auraAt, type Where } from './aura'
import type { Casting } from './casting-form'
import { reckonInRoll, type RollContext } from './guided'
import { charmSympathy, hierarchyTerms } from './mysteries'

const CONNECTIONS = { none: 0, days: 1, months: 2, years: 3, indefinite: 4 }

/** The tag by which an extra says that no Magic Resistance has a say in a casting. */
export const UNRESISTED = 'unresisted'

/** A target is taken to stand in the caster's aura, which changes Magic Resistance too. */
export const resistanceIn = (
  world: World,
  where: Where,
  target: Character,
  form: Form,
  ticked?: readonly string[],
): Total | null => {
  const own = magicResistance(world, target, form, ticked)
  const aura = auraTerm(
    auraAt(world.state, where),
    (target.facts.might && target.facts.alignedWith) || 'Magic',
  )
  return own && total(own.label, [...own.terms, ...nonZero([aura])])
}

const resistanceOf = (
  context: RollContext,
  casting: Casting,
  target?: Character,
  ticked?: readonly string[],
): Total | null => {
  if (casting.resistance !== undefined)
    return total('Magic Resistance', [term('Magic Resistance', casting.resistance, 'set by you')])
  const own = target && resistanceIn(context, casting, target, casting.form, ticked)
  const mastered = target?.masteries.get(casting.spell ?? '')?.includes('Magic Resistance')
  return own ? adjusted(own, mastered ? [{ label: 'Has mastered the spell', times: 2 }] : []) : null
}

/** The Ability, and the spell's Mastery if it was mastered for Penetration. */
export const penetrationTerms = (
  { rules }: World,
  casting: Pick<Casting, 'who' | 'mastery' | 'masteries'> & SpellArts,
): Term[] => [
  ...scoreInUse(rules, casting.who, 'Penetration', artsOf(casting)).terms,
  ...(casting.masteries.includes('Penetration') ? [term('Mastery', casting.mastery)] : []),
]

/** The Penetration bonus, and the total that it makes with a Casting Total and further terms. */
export const penetrationOf = (
  context: RollContext,
  casting: Casting,
  castingTotal: number,
): { score: Total; multiplier: Total; totalWith: (label: string, ...terms: Term[]) => Total } => {
  const { situation, connection } = casting
  const score = reckonInRoll(
    context,
    'penetrationScore',
    total('Penetration score', penetrationTerms(context, casting)),
    situation,
  )
  const links = [
    term('Arcane Connection', CONNECTIONS[connection]),
    term('Sympathetic connections', connection === 'none' ? 0 : (casting.sympathy ?? 0)),
    term('Charms', connection === 'none' ? 0 : charmSympathy(context.rules, casting)),
  ]
  const multiplier = reckonInRoll(
    context,
    'penetrationMultiplier',
    total('Penetration multiplier', [term('Base', 1), ...nonZero(links)]),
    situation,
  )
  const bonus = casting.tablet
    ? []
    : multiplier.value === 1
      ? score.terms
      : [term(`Penetration ${score.value} × ${multiplier.value}`, score.value * multiplier.value)]
  const totalWith = (label: string, ...terms: Term[]): Total =>
    reckonInRoll(
      context,
      'penetration',
      total(label, [term('Casting Total', castingTotal), ...terms, ...bonus, ...hierarchyTerms(casting)]),
      situation,
      casting.forceless ? [{ label: 'Forceless', max: 0 }] : [],
    )
  return { score, multiplier, totalWith }
}

/** Penetration must exceed a Magic Resistance, even one of 0. */
export const penetrates = (penetration: number, resistance: Total): boolean =>
  penetration > Math.max(0, resistance.value)

/** Having no Magic Resistance at all stops nothing. */
export const penetrate = (
  context: RollContext,
  out: Outcome,
  casting: Casting,
  { total: castingTotal, needed: level }: { total: number; needed: number },
  target?: Character,
  ticked?: readonly string[],
): { hits: boolean; words?: string } => {
  if (context.shaping.tags.includes(UNRESISTED)) return { hits: true }
  const line = out.line(casting.who)
  const { score, multiplier, totalWith } = penetrationOf(context, casting, castingTotal)
  const penetration = totalWith('Penetration Total', term('Level', -level))
  line.totals.push(penetration, ...(multiplier.value === 1 ? [] : [score, multiplier]))

  const resistance = resistanceOf(context, casting, target, ticked)
  const named = `Penetration ${plain(penetration.value)}`
  if (!resistance) {
    line.details.push(target ? `${target.name} has no Magic Resistance, and is affected` : named)
    return { hits: true }
  }
  if (casting.resistance === undefined) line.totals.push(resistance)
  const through = penetrates(penetration.value, resistance)
  line.details.push(
    `${named} ${through ? 'beats' : 'is stopped by'} Magic Resistance ${plain(resistance.value)}`,
  )
  const verdict = (hits: boolean): { hits: boolean; words: string } => ({
    hits,
    words: hits ? 'it penetrates' : 'it is resisted',
  })
  const [weakness] = target ? taken(context.rules, target, 'weak-magic-resistance') : []
  if (!weakness) return verdict(through)
  const whole = totalWith('Penetration against a weakness')
  const beats = penetrates(whole.value, resistance)
  line.totals.push(whole)
  line.details.push(
    `${casting.weakness ? 'As' : 'If'} ${weakness.name} applies, Penetration ${plain(whole.value)} ${beats ? 'beats it' : 'is stopped'}`,
  )
  return verdict(casting.weakness ? beats : through)
}

import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import { adjusted, term, total } from '#rules/engine/total'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { simpleDie } from '#rules/game/laboratory/hazards'
import type { TrialTerms } from '#rules/game/laboratory/lab-season'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import type { ActivityOf } from '#shared/activities'
import type { Component } from '#shared/topics/enchanting'
import type { Term } from '#shared/total'
import { folded } from '#shared/words'
import { bonusesNamed, shapeBonus, workmanship } from './bonuses'

const MAGIC_LORE = 'Magic Lore'

export const discovered = (who: Character, { name }: Component): Term | undefined => {
  const found = [...who.discoveries].find(([key]) => folded(key) === folded(name))
  return found && term(...found)
}

/** Divides what is left of the Experimentation Bonus among the components that pass their rolls. */
const tested = (
  context: Context,
  out: Outcome,
  who: Character,
  components: Component[],
  points: number,
): Term[] => {
  const skill = [
    ...characteristic(context, who, 'per').terms,
    ...scoreInUse(context.rules, who, MAGIC_LORE).terms,
  ]
  let left = points
  return components.flatMap(({ name, bonus: sought = 1, aptness = 0 }, place) => {
    const bonus = Math.min(sought, left)
    const against = 3 + 3 * bonus - aptness
    const label = `Testing ${name} for +${bonus}, against ${against}`
    const die = bonus > 0 && simpleDie(context, who, `component${place + 1}`, label)
    if (!die) return []
    const sum = total(label, [...die.terms, ...skill])
    out.line(who).totals.push(sum)
    if (sum.value < against) return []
    left -= bonus
    out.hold(who, { list: 'discoveries', key: name, value: bonus })
    out.line(who).details.push(`Discovers ${name} +${bonus}`)
    return term(name, bonus)
  })
}

/** What components add to a Lab Total. An invested device is finished beforehand, and so can test none. */
export const vulgarAlchemy =
  (context: Context, out: Outcome, input: ActivityOf<'charge' | 'lesser' | 'instil'>): TrialTerms =>
  (points) => {
    const { rules } = context
    const components = [...new Map(input.components?.map((one) => [folded(one.name), one])).values()]
    if (!components.length) return []
    const who = characterIn(context.state, input.who)
    const theory = scoreInUse(rules, who, MAGIC_THEORY).value
    const isTrial = input.kind !== 'instil' && Boolean(input.experiment || input.risk)
    const known = components.flatMap((one) => discovered(who, one) ?? [])
    const untried = components.filter((one) => !discovered(who, one))
    const hand = workmanship(context, who, { maker: who.id })
    const usual = shapeBonus(context, who, bonusesNamed(context, input.bonuses), hand).value
    if (!hasTaken(rules, who, 'vulgar-alchemy')) out.warn(who, 'That takes the Mystery Vulgar Alchemy.')
    if (components.length > theory) out.warn(who, `${who.name}’s Magic Theory allows ${theory} components.`)
    if (untried.length && !isTrial)
      out.warn(
        who,
        'A new component is tested only by experimenting on a charged item or a lesser enchantment.',
      )
    const found = isTrial ? tested(context, out, who, untried, points - usual - total('', known).value) : []
    const bonus = adjusted(total('Components', [...known, ...found]), [
      { label: 'Components, capped at Magic Theory', max: Math.max(0, theory - usual) },
    ])
    return [...(input.kind === 'instil' ? [] : scoreInUse(rules, who, MAGIC_LORE).terms), ...bonus.terms]
  }

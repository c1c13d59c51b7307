import { DiceRoller } from '#rules/engine/dice'
import { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { adjusted, term } from '#rules/engine/total'
import type { Total } from '#shared/total'
import { CastingForm } from './casting-form'
import { castingOf } from './casting-kind'
import { totalOf } from './casting-roll'
import { scoreOf } from './casting-score'
import { penetrationOf } from './penetration'
import { underExtras } from './rolls'

/** Works out someone's castings as the roll does, but with no aura, no attunement and no die. */
export const beforeTheDie = (
  world: World,
  who: Character,
): ((values: Partial<CastingForm>) => { score: Total; total: Total; penetration: () => Total }) => {
  // The caster need not be in the saga yet, as in an import's preview.
  const state = { ...world.state, characters: new Map(world.state.characters).set(who.id, who) }
  const base = { ...world, state, id: 0, dice: new DiceRoller() }
  const out = new Outcome(base)
  const { context } = underExtras([], {}, base, out)
  const blank = CastingForm.parse({ who: who.id, technique: 'Creo', form: 'Vim', attunedTo: '' })
  return (values) => {
    const casting = castingOf(Object.assign({}, blank, values), context, out)
    const { score, halvings } = scoreOf(context, casting, [])
    const total = totalOf(context, casting, score.terms, halvings, null)
    const level = term('Level', -(casting.level ?? 0))
    return {
      score: adjusted(score, halvings),
      total,
      penetration: () => penetrationOf(context, casting, total.value).totalWith('Penetration', level),
    }
  }
}

import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import { nonZero, term, total } from '#rules/engine/total'
import { artsOpened, score } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { masteryOf } from '#shared/spell'
import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import type { Casting, CastingForm } from './casting-form'
import type { RollContext } from './guided'

const LEVELS_A_MAGUS = 5
/** Wizard's Vigil counts as a Communion of two magnitudes less. */
const VIGIL_DISCOUNT = 10

/** The others in a Wizard's Communion who have sheets, and how many magi it has in all. */
export const communionOf = (
  { state }: RollContext,
  { communion, strangers = 0, level }: Pick<CastingForm, 'communion' | 'strangers' | 'level'>,
  who: string,
): { partners: Character[]; magi: number } => {
  const partners = [...new Set(communion)].filter((id) => id !== who).map((id) => characterIn(state, id))
  const magi = 1 + partners.length + strangers
  if (magi > 1 && !level) throw new Refusal('Give the level of the spell that the Communion casts.')
  return { partners, magi }
}

/** The level that the Casting Total must reach: the spell's, shared among the magi. */
export const sharedLevel = (context: RollContext, out: Outcome, casting: Casting): number | undefined => {
  const { rules } = context
  const { who, level, communionLevels } = casting
  const { magi, partners } = communionOf(context, casting, who.id)
  if (magi === 1 || !level) return level
  const name = casting.method === 'ritual' ? 'Wizard’s Vigil' : 'Wizard’s Communion'
  const discount = casting.method === 'ritual' ? VIGIL_DISCOUNT : 0
  const mastered = casting.mastery + score(rules, who, masteryOf(name))
  const combined = total('Level of the Communion', [
    ...communionLevels.map((one) => term(`${name} ${one}`, Math.max(0, one - discount))),
    ...nonZero([term('Mercurian Magic', hasTaken(rules, who, 'mercurian-magic') ? mastered : 0)]),
  ])
  const needed = Math.ceil(level / magi)
  const line = out.line(who)
  line.totals.push(combined)
  line.details.push(`${magi} magi share level ${level}, so the caster must reach ${needed}`)
  if (combined.value < 2 * level)
    out.warn(who, `The levels of ${name} must count for ${2 * level}, and count for ${combined.value}.`)
  const most = Math.floor(level / LEVELS_A_MAGUS)
  if (magi - 1 > most)
    out.warn(who, `A spell of level ${level} has room for ${counted(most, 'more magus', 'more magi')}.`)
  for (const partner of partners) {
    out.line(partner, `Joins ${who.name} in ${name}`)
    if (!artsOpened(partner)) out.warn(partner, `${partner.name}’s Arts have not been opened.`)
  }
  return needed
}

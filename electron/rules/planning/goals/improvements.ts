import type { World } from '#rules/engine/ruleset'
import { characterIn, kindOf } from '#rules/engine/state'
import { score, xpFor } from '#rules/game/characters/scores'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { hasTrait, labOf } from '#rules/game/laboratory/labs'
import { offeredKinds } from '#rules/game/seasons/offered-kinds'
import type { Activity, ActivityOf } from '#shared/activities'
import type { Art } from '#shared/arts'
import { isSound, preview, supposing, withXp } from './preview'

/** Work on the laboratory that takes only time and money, a season at a time and in this order. */
export interface Improvements {
  seasons: Activity[]
  /** The Magic Theory with which all of it can be done. */
  theory: number
}

const REPAIRS = ['Basic', 'Damaged', 'Wrecked', 'Wrecked']
const HIGHEST_THEORY = 30

/** The World after these seasons, if they can all be done with so much Magic Theory. */
export const improved = (
  world: World,
  who: string,
  seasons: readonly Activity[],
  theory: number,
): World | undefined => {
  const subject = world.rules.procedures.abilityFor(MAGIC_THEORY)
  return seasons.reduce<World | undefined>((before, activity) => {
    const tried =
      before && preview(withXp(before, who, [[subject, xpFor(world.rules, subject, theory)]]), activity)
    return before && tried && isSound(tried)
      ? supposing(
          before,
          tried.effects.filter(({ op }) => op !== 'xp'),
        )
      : undefined
  }, world)
}

/** Repairs, and then an expansion for an Art, with a refinement to make room for it. */
export const improvementsFor = (world: World, id: string, art: Art): Improvements => {
  const who = characterIn(world.state, id)
  let theory = score(world.rules, who, MAGIC_THEORY)
  if (kindOf(who) !== 'magus' || who.facts.noLab || !offeredKinds(world).includes('improveLab'))
    return { seasons: [], theory }
  const season = (change: Partial<ActivityOf<'improveLab'>>): Activity => ({
    kind: 'improveLab',
    who: id,
    add: [],
    remove: [],
    ...change,
  })
  const { lab } = labOf(world.state, who)
  const repairs = REPAIRS.filter((name) => hasTrait(lab, name)).map((name) => season({ remove: [name] }))
  const refine = season({ refine: true })
  const expand = season({ add: [{ name: 'Lesser Expansion', points: [{ on: art, points: 1 }] }] })
  const seasons =
    [[expand], [refine, expand], [refine], []]
      .map((more) => [...repairs, ...more])
      .find((all) => improved(world, id, all, HIGHEST_THEORY)) ?? []
  while (theory < HIGHEST_THEORY && !improved(world, id, seasons, theory)) theory++
  return { seasons, theory }
}

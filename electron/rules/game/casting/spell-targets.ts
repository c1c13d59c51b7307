import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import { withTicks } from '#rules/game/characters/ticks'
import { hasTaken } from '#rules/game/characters/traits'
import { harm, hurt } from '#rules/game/combat/damage'
import { magnitude } from '#rules/game/magic/arts'
import { warp } from '#rules/game/warping/points'
import { aimAt } from './aiming'
import { type Casting, targetsOf } from './casting-form'
import type { RollContext } from './guided'
import { penetrate } from './penetration'
import { targetRoll } from './situations'

/** A spell of this magnitude is a powerful effect, and warps. */
const POWERFUL = 6

const IMMUNITIES = ['greater-immunity', 'lesser-immunity']

/** One spell, or one copy of it, that has been cast. */
export interface Cast {
  total: number
  level: number
  /** What the Casting Total had to reach, if that was less than the level. */
  needed?: number
}

/** Answers with whether it reached them. `part` tells apart the dice of several targets. */
const strike = (
  context: RollContext,
  out: Outcome,
  casting: Casting,
  { total, level, needed = level }: Cast,
  { target, part }: { target?: Character; part: string },
): boolean => {
  const { damage, inflicts, armour, form } = casting
  const facing = target && targetRoll(target, form)
  const ticked = facing && withTicks(context, facing.totals, facing.situation, casting.targetApplies).tags
  const { hits, words }: { hits: boolean; words?: string } = !casting.aimed
    ? penetrate(context, out, casting, { total, needed }, target, ticked)
    : target
      ? aimAt(context, out, casting, target, part)
      : { hits: true }
  if (words && !part) out.summary += `, ${hits ? 'and' : 'but'} ${words}`
  else if (words) out.summary += `; ${target && !casting.aimed ? `against ${target.name} ` : ''}${words}`
  if (!target || !hits) return false
  const cause = casting.spell ?? 'a spell'
  const immune = casting.immune && IMMUNITIES.some((id) => hasTaken(context.rules, target, id))
  if (immune) out.summary += `; ${target.name} is immune`
  else if (inflicts) out.summary += `; ${hurt(context, out, target, inflicts, cause)}`
  else if (damage !== undefined)
    out.summary += `; ${harm(context, out, target, { bonus: damage, form, armour, ticked, cause, part })}`
  return true
}

/** What a spell does to its targets. `casts` has an item for each copy, which is null if that copy failed. */
export const affectTargets = (
  context: RollContext,
  out: Outcome,
  casting: Casting,
  casts: readonly (Cast | null)[],
): void => {
  const named = targetsOf(casting)
  const ids = casts.length > 1 ? casts.map((_, place) => named[place] ?? named.at(-1)) : [...new Set(named)]
  const warping = new Map<string, number>()
  for (const [place, id] of (ids.length ? ids : [undefined]).entries()) {
    const cast = casts[casts.length > 1 ? place : 0]
    const target = id === undefined ? undefined : characterIn(context.state, id)
    if (
      !cast ||
      !strike(context, out, casting, cast, { target, part: ids.length > 1 ? `.${place + 1}` : '' })
    )
      continue
    if (
      id &&
      id !== casting.who.id &&
      magnitude(cast.level) >= POWERFUL &&
      !casting.aimed &&
      !casting.unwarping
    )
      warping.set(id, (warping.get(id) ?? 0) + 1)
  }
  for (const [id, points] of warping) {
    const target = characterIn(context.state, id)
    out.line(target, target.name)
    warp(context, out, target, points, 'Magic', 'spell')
  }
}

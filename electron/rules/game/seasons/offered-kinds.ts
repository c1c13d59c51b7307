import { ACTIVITY_KINDS, type ActivityKind, metaOf } from '#shared/activities'
import { isAlive } from '#rules/engine/state'
import { workingVirtues } from '#rules/game/characters/traits'
import type { World } from '#rules/engine/ruleset'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** The kinds of activity that are no longer offered. */
    withdraws?: readonly ActivityKind[]
  }
}

/**
 * The activities that a saga has in a season. A variant may withdraw one, and one whose schema says
 * `.meta({ rule })` or `.meta({ editions })` exists only under that house rule or in those editions.
 * One with `.meta({ virtues })` needs someone who has one of those Virtues.
 */
export const offeredKinds = ({ rules, state }: World): ActivityKind[] => {
  const held = new Set(
    [...state.characters.values()].filter(isAlive).flatMap((who) => workingVirtues(rules, who)),
  )
  return ACTIVITY_KINDS.filter((kind) => {
    const { rule, editions, virtues } = metaOf(kind)
    return (
      (!rule || state.rules.has(rule)) &&
      (!virtues || virtues.some((id) => held.has(id))) &&
      (editions?.includes(rules.edition) ?? true) &&
      !rules.variants.some(({ withdraws }) => withdraws?.includes(kind))
    )
  })
}

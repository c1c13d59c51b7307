import { Activity, type ActivityKind } from '#shared/activities'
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
 */
export const offeredKinds = ({ rules, state }: World): ActivityKind[] =>
  Activity.options.flatMap((option) => {
    const kind = option.shape.kind.value
    const { rule, editions } = (option.meta() ?? {}) as { rule?: string; editions?: number[] }
    const offered =
      (!rule || state.rules.has(rule)) &&
      (editions?.includes(rules.edition) ?? true) &&
      !rules.variants.some(({ withdraws }) => withdraws?.includes(kind))
    return offered ? [kind] : []
  })

import type { EventRule } from '#rules/engine/rule'
import type { Topic } from '#rules/engine/topic'
import { figuresIn } from '#rules/house-rules/own/figure'
import { Refusal } from '#shared/refusal'
import type { HouseRules } from './registry'
import { rivalOf } from './rivals'

/** Switching a rule on or off, and what one gives at a season's end. */
export const switching = (
  houseRules: HouseRules,
): Topic & { events: { rule: EventRule<'rule'>; grant: EventRule<'grant'> } } => ({
  events: {
    rule({ rule: id, on, settings }, context, out) {
      const named = houseRules.named(id)
      const before = context.state.rules.get(id)
      const chosen = on ? named.settings.parse(settings) : null
      const title = houseRules.titleOf(id, chosen ?? before)
      out.summary = `House rule ${!on ? 'repealed' : before ? 'changed' : 'adopted'}: ${title}`
      out.news.push(`${out.summary}.`)
      out.register({ list: 'rules', key: id, value: chosen })
      if (!chosen) return
      const unsuited = named.notIn?.[context.rules.edition]
      if (unsuited) throw new Refusal(`${title} cannot be used in this edition. ${unsuited}`)
      const adopted = houseRules.working(id, chosen, context)
      const rival = rivalOf(adopted, houseRules.inForce(context))
      if (rival)
        throw new Refusal(`${title} and ${rival.label} exclude each other. Switch ${rival.label} off first.`)
      if (!before) adopted.adopted?.(context, out)
    },
    grant({ rule }, context, out) {
      out.summary = houseRules.titleOf(rule, context.state.rules.get(rule))
      context.rules.variants.find(({ id }) => id === rule)?.everySeason?.(context, out)
    },
  },
  lists: { figures: ({ rules }) => figuresIn(rules.tables) },
})

import { Refusal } from '#shared/refusal'
import type { EventRule } from '../events/index'
import { houseRuleNamed, inForce, titleOf, working } from './index'
import { rivalOf } from './rivals'

export const rule: EventRule<'rule'> = ({ rule: id, on, settings }, context, out) => {
  const named = houseRuleNamed(id)
  const before = context.state.rules.get(id)
  const chosen = on ? named.settings.parse(settings) : null
  const title = titleOf(id, chosen ?? before)
  out.summary = `House rule ${!on ? 'repealed' : before ? 'changed' : 'adopted'}: ${title}`
  out.news.push(`${out.summary}.`)
  out.register({ list: 'rules', key: id, value: chosen })
  if (!chosen) return
  const senseless = named.notIn?.[context.rules.edition]
  if (senseless) throw new Refusal(`${title} cannot be used in this edition. ${senseless}`)
  const adopted = working(id, named, chosen, context)
  const rival = rivalOf(adopted, inForce(context))
  if (rival)
    throw new Refusal(`${title} and ${rival.label} exclude each other. Switch ${rival.label} off first.`)
  if (!before) adopted.adopted?.(context, out)
}

export const grant: EventRule<'grant'> = (input, context, out) => {
  out.summary = titleOf(input.rule, context.state.rules.get(input.rule))
  inForce(context)
    .find(({ id }) => id === input.rule)
    ?.everySeason?.(context, out)
}

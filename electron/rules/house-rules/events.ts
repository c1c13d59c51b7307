import { Refusal } from '#shared/refusal'
import type { EventRule } from '../events/index'
import type { Workings } from './house-rule'
import { houseRuleNamed, inForce } from './index'

const replaced = ({ tables = {}, procedures = {} }: Workings): string[] => [
  ...Object.keys(tables),
  ...Object.keys(procedures),
]

export const rule: EventRule<'rule'> = (input, { state }, out) => {
  const { title, settings, workings } = houseRuleNamed(input.rule)
  const chosen = settings.parse(input.settings)
  // A table or procedure has one owner.
  const rival = inForce(state.rules).find(
    (other) =>
      other.id !== input.rule && replaced(other).some((name) => replaced(workings(chosen)).includes(name)),
  )
  if (input.on && rival)
    throw new Refusal(`${title} and ${rival.label} replace the same rule. Switch ${rival.label} off first.`)
  out.register({ list: 'rules', key: input.rule, value: input.on ? chosen : null })
  out.summary = `House rule ${!input.on ? 'repealed' : state.rules.has(input.rule) ? 'changed' : 'adopted'}: ${title}`
  out.news.push(`${out.summary}.`)
}

export const grant: EventRule<'grant'> = (input, context, out) => {
  out.summary = houseRuleNamed(input.rule).title
  inForce(context.state.rules)
    .find(({ id }) => id === input.rule)
    ?.everySeason?.(context, out)
}

import type { EventRule } from '#rules/engine/rule'
import { characterIn } from '#rules/engine/state'
import { yearOf } from '#shared/season'
import { DUES } from '#shared/topics/seasons'

export const waiver: EventRule<'waiver'> = (
  { of, who: id, source = '', cost = '' },
  { state, season },
  out,
) => {
  const who = id ? characterIn(state, id) : null
  const subject = who ?? state.visSources.get(source) ?? state.incomes.get(source) ?? state.visCosts.get(cost)
  out.summary = `Waived for ${yearOf(season)}: ${subject?.name ?? 'the covenant'}, ${DUES[of]}`
  out.line(who, `Waived: ${DUES[of]}`)
}

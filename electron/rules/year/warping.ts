import { yearOf } from '#shared/season'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import type { EventRule } from '../events/index'
import type { Moment } from '../ruleset'
import { type Character, characterIn } from '../state'
import { overridden, reckon, term, total } from '../total'
import { marked } from '../traits'
import { immuneToWarping, warp } from '../warping'

export const yearlyWarping = (moment: Moment, who: Character): Total => {
  const sources = immuneToWarping(who, moment.rules) ? [] : moment.rules.procedures.yearlySources(moment, who)
  const sudden = [...who.warpedIn]
    .filter(([, year]) => year === yearOf(moment.season))
    .map(([realm]) => realm)
  const realms = new Set([...sources.map(({ realm }) => realm), ...sudden])
  return reckon(
    moment.rules,
    'yearlyWarping',
    total(
      `${moment.rules.notation.warping} Points`,
      sources.map(({ label, value }) => term(label, value)),
    ),
    { who },
    marked(who, 'warpsEasily', moment.rules).map(({ name }) => ({ label: name, add: realms.size })),
  )
}

export const warping: EventRule<'warping'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const points = overridden(yearlyWarping(context, who), input.points)
  out.summary = `${who.name} gains ${counted(points.value, `${context.rules.notation.warping} Point`)} in the year`
  out.line(who, `The year’s ${context.rules.notation.warping.toLowerCase()}`).totals.push(points)
  warp(context, out, who, points.value, null)
}

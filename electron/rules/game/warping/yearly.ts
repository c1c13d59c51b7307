import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { overridden, reckon, term, total } from '#rules/engine/total'
import { marked } from '#rules/game/characters/traits'
import { yearOf } from '#shared/season'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import { immuneToWarping, warp } from './points'

export const yearlyWarping = (world: World, who: Character): Total => {
  const sources = immuneToWarping(world.rules, who) ? [] : world.rules.procedures.yearlySources(world, who)
  const sudden = [...who.warpedIn].filter(([, year]) => year === yearOf(world.season)).map(([realm]) => realm)
  const realms = new Set([...sources.map(({ realm }) => realm), ...sudden])
  return reckon(
    world.rules,
    'yearlyWarping',
    total(
      `${world.rules.notation.warping} Points`,
      sources.map(({ label, value }) => term(label, value)),
    ),
    { who },
    marked(world.rules, who, 'warpsEasily').map(({ name }) => ({ label: name, add: realms.size })),
  )
}

export const yearsWarping: EventRule<'warping'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const points = overridden(yearlyWarping(context, who), input.points)
  out.summary = `${who.name} gains ${counted(points.value, `${context.rules.notation.warping} Point`)} in the year`
  out.line(who, `The year’s ${context.rules.notation.warping.toLowerCase()}`).totals.push(points)
  warp(context, out, who, points.value, null)
}

import { peopleIn } from '#rules/engine/participants'
import type { World } from '#rules/engine/ruleset'
import { characterIn, nameOf } from '#rules/engine/state'
import { ruleOf } from '#rules/engine/topic'
import { score } from '#rules/game/characters/scores'
import { labTotal } from '#rules/game/laboratory/lab-total'
import { formatArts } from '#shared/arts'
import { isActivity } from '#shared/entry'
import type { Course, Step } from '#shared/views/goals'
import { listed } from '#shared/words'
import { grouped } from '#shared/collections'
import { holdsBack, whyNot } from './advice'
import { turnOf } from './projection'
import { isProven, type Route } from './search'
import { waiting } from './availability'
import { titleOf } from './tasks'
import { pawnsSpent } from './preview'
import type { Problem } from './problem'

/** The scores on the way, and the totals that the goals go by. */
const chartOf = ({ who, subjects, requirements }: Problem, worlds: readonly World[]): Course['chart'] => {
  const lines = new Map<string, (world: World) => number>()
  for (const subject of subjects)
    lines.set(subject, ({ state, rules }) => score(rules, characterIn(state, who), subject))
  for (const { total, arts } of requirements.tasks)
    if (total) lines.set(total.label, (world) => total.of(world, characterIn(world.state, who)))
    else if (arts)
      lines.set(
        `${formatArts(arts)} Lab Total`,
        (world) => labTotal(world, characterIn(world.state, who), arts).value,
      )
  return [...lines].map(([label, of]) => ({ label, values: worlds.map(of) }))
}

/** Plays a route once more, and describes it season by season. */
export const courseOf = (route: Route): Course => {
  const { problem, activities, atLeast } = route
  const { availability, who } = problem
  let { world } = availability.at(availability.start)
  const worlds = [world]
  let pawns = 0
  const steps = (activities ?? []).map((chosen): Step => {
    const { season, rules } = world
    const played = availability.projection.play(world, chosen ? [chosen] : [])
    worlds.push((world = played.next))
    const { input, effects = [], account } = turnOf(played, who) ?? {}
    const activity = input && isActivity(input) ? input : waiting(who)
    const line = account?.lines.find((one) => one.who === who)
    const helpers =
      'assistants' in activity && activity.who === who
        ? activity.assistants.map((id) => nameOf(world.state, id))
        : []
    if (chosen) pawns += pawnsSpent(effects)
    return {
      season,
      activity,
      status: availability.at(season).fixed ?? (activity.kind === 'other' ? 'waiting' : 'chosen'),
      summary: account?.summary ?? '',
      title: line?.title ?? '',
      details: [...(helpers.length ? [`With ${listed(helpers)}`] : []), ...(line?.details ?? [])],
      tone: ruleOf(rules, activity).tone,
      hasDice: account?.rolls.some(({ typed }) => !typed) ?? false,
      warnings: account?.warnings.map(({ text }) => text) ?? [],
    }
  })
  const asked = (activities ?? []).flatMap((one) => (one ? peopleIn(one) : [])).filter((id) => id !== who)
  return {
    who,
    name: characterIn(world.state, who).name,
    goals: availability.ambition.goals.map(titleOf),
    reachable: activities !== undefined,
    ...(!activities && { why: whyNot(route) }),
    seasons: steps.length,
    proven: activities !== undefined && isProven(route),
    atLeast: Math.min(atLeast, steps.length),
    steps,
    chart: steps.length ? chartOf(problem, worlds) : [],
    pawns,
    helpers: [...grouped(asked, (id) => id)].map(([id, { length }]) => ({
      name: nameOf(world.state, id),
      seasons: length,
    })),
    holdsBack: holdsBack(route, steps, world),
  }
}

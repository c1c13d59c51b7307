import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import type { EventOf } from '#shared/events'
import { BREAKTHROUGH_NAMES, type Research, type Trial } from '#shared/lab'
import { counted, folded } from '#shared/words'

/** Research that has not been entered is taken to seek a Minor Breakthrough. */
export const researchOf = ({ rules }: World, who: Character, title: string): Research =>
  who.research.get(folded(title)) ?? {
    title,
    size: 'minor',
    points: 0,
    needed: rules.tables.breakthroughs.minor,
    insights: 0,
    trials: [],
  }

export const keepResearch = (out: Outcome, who: Character, value: Research): void =>
  out.hold(who, { list: 'research', key: folded(value.title), value })

export const advanceResearch = (out: Outcome, who: Character, research: Research, by: number): void => {
  const { title, needed, size } = research
  const points = research.points + by
  keepResearch(out, who, { ...research, points })
  out.line(who).details.push(`${counted(by, 'breakthrough point')} · ${points} of ${needed}`)
  if (points < needed || research.points >= needed) return
  out.line(who).details.push('Breakthrough')
  out.news.push(`${who.name} made a ${BREAKTHROUGH_NAMES[size]} Breakthrough: ${title}.`)
}

/** Counts a season's experiment toward a breakthrough. Each effect yields one discovery at most. */
export const noteTrial = (
  world: World,
  out: Outcome,
  who: Character,
  title: string,
  season: Pick<Trial, 'effect' | 'technique' | 'form' | 'risk'> & { level?: number; discovered: boolean },
): void => {
  const { effect, technique, form, level, risk, discovered } = season
  if (!level) return out.warn(who, 'Original research is done by making a spell or an enchanted effect.')
  const research = researchOf(world, who, title)
  const before = research.trials.find((one) => one.effect === effect && one.level === level)
  if (before?.stage === 'stabilized') return out.warn(who, 'That effect has already yielded its discovery.')
  // Seasons are counted for one making of the effect, which goes on only while it is unfinished.
  const seasons = 1 + (before?.unfinished ? before.seasons : 0)
  if (before?.stage === 'discovered' && !before.unfinished)
    return out.warn(who, 'That effect has yielded a discovery. Stabilize it next.')
  const stage = discovered ? 'discovered' : (before?.stage ?? 'tried')
  const unfinished = Boolean(out.seasonsLeft)
  const vis = [
    ...((before?.unfinished && before.vis) || []),
    ...out.effects.flatMap((one) =>
      one.op === 'vis' && one.by < 0 ? { store: one.store, art: one.art, pawns: -one.by } : [],
    ),
  ]
  const trial: Trial = {
    effect,
    technique,
    form,
    level,
    risk,
    seasons,
    unfinished,
    stage,
    repeated: 0,
    ...(vis.length && { vis }),
  }
  keepResearch(out, who, { ...research, trials: [...research.trials.filter((one) => one !== before), trial] })
  if (!discovered || before?.stage === 'discovered') return
  out.line(who).details.push(`A discovery toward ${research.title}, to be stabilized`)
  out.news.push(`${who.name} made a discovery toward ${research.title}.`)
}

export const research = (input: EventOf<'research'>, context: Context, out: Outcome): void => {
  const { title, size, needed = context.rules.tables.breakthroughs[size] } = input
  const who = characterIn(context.state, input.who)
  const before = researchOf(context, who, title)
  const points = input.points ?? before.points
  out.summary = `${who.name} seeks a ${BREAKTHROUGH_NAMES[size]} Breakthrough: ${title}`
  out.line(who, `Research: ${title}`).details.push(`${points} of ${needed} breakthrough points`)
  keepResearch(out, who, { ...before, title, size, needed, points })
}

import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { isAlive } from '#rules/engine/state'
import { sumOf } from '#shared/collections'
import type { EventOf } from '#shared/events'
import { type Passion, type Span, SPANS } from '#shared/topics/malinbois'
import { counted, folded, listed } from '#shared/words'
import { confidenceOut, putOut } from './confidence'
import { absentPoints, passionScore, putPassion } from './passions'

/** Scenes, days and stories, whose ends give back Confidence and Passion points. */

const RETURNS_WITH = { triumph: 'scene', success: 'day', inconclusive: 'story' } as const

const settled = (one: Passion, ending: EventOf<'spanEnds'>['ending'], score: number): Passion => {
  if (!one.roused) return one
  if (ending === 'disaster') return { ...one, roused: false, lostAt: [...one.lostAt, score] }
  return { ...one, roused: false, [RETURNS_WITH[ending]]: one[RETURNS_WITH[ending]] + 1 }
}

export const spanEnds = (
  { span, ending, others = [] }: EventOf<'spanEnds'>,
  context: Context,
  out: Outcome,
): void => {
  const ended = SPANS.slice(0, SPANS.indexOf(span) + 1)
  const due = (points: Partial<Record<Span, number>>): number => sumOf(ended, (one) => points[one] ?? 0)
  const cleared = Object.fromEntries(ended.map((one) => [one, 0]))
  out.summary = `The ${span} ends`
  for (const who of context.state.characters.values()) {
    const say = (detail: string): unknown => out.line(who, out.summary).details.push(detail)
    const confidence = confidenceOut(who)
    if (due(confidence)) {
      putOut(out, who, { scene: 0, story: span === 'story' ? 0 : confidence.story })
      say(`${counted(due(confidence), 'point')} of Confidence back`)
    }
    for (const before of who.passions.values()) {
      const own = others.findLast(
        ({ who: id, passion = before.name }) => id === who.id && folded(passion) === folded(before.name),
      )
      const one = settled(before, own?.ending ?? ending, passionScore(context, who, before))
      if (!before.roused && !due(one)) continue
      const after = { ...one, ...cleared }
      putPassion(out, who, after)
      say(
        due(one)
          ? `${counted(due(one), `${one.name} point`)} back`
          : `${one.name} out: ${listed(absentPoints(context, who, after))}`,
      )
    }
  }
}

export const pointsOut = (world: World): { lines: string[]; roused: boolean } => {
  const living = [...world.state.characters.values()].filter(isAlive)
  return {
    roused: living.some((who) => [...who.passions.values()].some(({ roused }) => roused)),
    lines: living.flatMap((who) => {
      const parts = [
        ...Object.entries(confidenceOut(who)).flatMap(([span, points]) =>
          points ? `Confidence ${points} for the ${span}` : [],
        ),
        ...[...who.passions.values()].flatMap((one) =>
          absentPoints(world, who, one).map((words) => `${one.name} ${words}`),
        ),
      ]
      return parts.length ? `${who.name}: ${parts.join(', ')}` : []
    }),
  }
}

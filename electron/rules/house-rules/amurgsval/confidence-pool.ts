import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import { guidedRoll } from '#rules/game/casting/guided'
import { pointsFor, progress } from '#rules/game/characters/scores'
import type { EventOf } from '#shared/events'
import { flag, pick, text, whole } from '#shared/fields'
import type { Holdings } from '#shared/lists'
import type { Block } from '#shared/views/sheet'
import { counted, signed } from '#shared/words'

type Pool = Holdings['confidenceDice']

export const poolOf = (who: Character): Pool => who.confidenceDice.get('own') ?? { lost: 0, spare: 0 }

export const currentConfidence = (who: Character): number =>
  Math.max(0, (who.facts.confidence ?? 0) - poolOf(who).lost)

/** Temporary points and permanent xp, each as a gain, and what is declared afterwards. */
export const changeConfidence = (
  out: Outcome,
  who: Character,
  { points, xp, declared }: { points: number; xp: number; declared?: string },
): void => {
  const before = poolOf(who)
  const had = who.facts.confidence ?? 0
  const { score, extra: spare } = progress(pointsFor(had, 1) + before.spare + xp, 1)
  const now = Math.max(0, Math.min(score, currentConfidence(who) + points + Math.max(0, score - had)))
  const { details } = out.line(who)
  if (points) details.push(`Temporary Confidence ${signed(points)} · ${currentConfidence(who)} → ${now}`)
  if (xp) details.push(`Confidence ${signed(xp)} xp${score === had ? '' : ` · score ${had} → ${score}`}`)
  if (declared !== before.declared)
    details.push(declared ? `Declared ahead: ${declared}` : `No longer declared ahead: ${before.declared}`)
  if (score !== had) out.set(who, { confidence: score })
  if (points || xp || declared !== before.declared)
    out.hold(who, { list: 'confidenceDice', key: 'own', value: { lost: score - now, spare, declared } })
}

export const confidenceRuling = guidedRoll({
  id: 'amurgsval.confidence',
  title: 'Confidence',
  summary: 'Declare Confidence ahead on one roll, give temporary points back, or award Confidence xp.',
  schema: z.object({
    who: pick('person', 'Who'),
    declare: text('Declare it ahead on', { hint: 'Such as soaking an arrow from ambush' }).optional(),
    regained: whole('Temporary points back', 1, 20).optional(),
    xp: whole('Confidence xp', -100, 100).optional(),
    drop: flag('Drop what is declared').default(false),
  }),
  resolve({ who: id, declare, regained = 0, xp = 0, drop }, { state }, out) {
    const who = characterIn(state, id)
    const { lost, declared } = poolOf(who)
    const line = out.line(who, 'Confidence')
    changeConfidence(out, who, {
      points: Math.min(regained, lost),
      xp,
      declared: declare ?? (drop ? undefined : declared),
    })
    out.summary = line.details.length
      ? `${who.name}’s Confidence changes`
      : `${who.name} has ${counted(currentConfidence(who), 'point')} of Confidence${declared ? `, declared on ${declared}` : ''}`
  },
})

/** Points given or spent from the sheet are temporary ones. */
export const temporaryPoints = (
  { who: id, points }: EventOf<'confidencePoints'>,
  { state }: Context,
  out: Outcome,
): void => {
  const who = characterIn(state, id)
  out.summary = `${who.name} ${points < 0 ? 'loses' : 'regains'} temporary Confidence`
  out.line(who, 'Confidence')
  changeConfidence(out, who, { points, xp: 0, declared: poolOf(who).declared })
}

export const confidenceBlock = (who: Character): Block => {
  const { spare, declared = '' } = poolOf(who)
  const score = who.facts.confidence ?? 0
  return {
    title: 'Confidence dice',
    headings: ['Score', 'Now', 'Xp', 'Declared on'],
    rows: score ? [[`${score}`, `${currentConfidence(who)}`, `${spare} of ${score + 1}`, declared]] : [],
  }
}

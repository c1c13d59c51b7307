import { type Context, DiceRoller } from '#rules/engine/dice'
import type { Combat } from '#rules/game/fights/fighters'
import { play, type Played } from '#rules/game/fights/play'
import { PHASE } from '#shared/entry'
import type { Undated } from '#shared/lists'
import { Refusal } from '#shared/refusal'
import { type Fight, MOST_STEPS, type Step, UNDER_WAY } from '#shared/topics/fights'
import { counted } from '#shared/words'
import type { Saga } from '../saga'

/** The fight that is under way. It has no date, so each of its steps is saved, and is a step of Undo. */

type Kept = Undated['fights']

export const fightOf = (saga: Saga): Kept | undefined => saga.undated('fights').get(UNDER_WAY)

export const underWay = (saga: Saga): Kept => {
  const kept = fightOf(saga)
  if (!kept) throw new Refusal('No fight is under way.')
  return kept
}

export const keep = (saga: Saga, kept: Kept | null): void => saga.setUndated('fights', UNDER_WAY, kept)

/** The saga as the fight's entry will find it. */
export const contextOf = (saga: Saga, { id, season }: Kept): Context => {
  const state = saga.journal.before({ season, phase: PHASE.closing, id })
  return { ...saga.world(state, season), id, dice: new DiceRoller() }
}

export const combatOf = (saga: Saga): Combat | undefined => {
  const kept = fightOf(saga)
  return kept && play(contextOf(saga, kept), kept.fight).combat
}

export const playedWith = (saga: Saga, steps: Step[], kept = underWay(saga)): Played[] =>
  play(contextOf(saga, kept), { ...kept.fight, steps }).played

export const mustHave = ({ steps }: Fight, place: number): void => {
  if (place >= steps.length) throw new Refusal('That step is no longer in the fight.')
}

/**
 * Puts steps in the place of `taken` others, and keeps the fight. An impossible new step is refused. A later step
 * that has become impossible stays, and is skipped for as long as it is so.
 */
export const splice = (
  saga: Saga,
  kept: Kept,
  added: readonly Step[],
  place = kept.fight.steps.length,
  taken = 0,
): { summaries: string[]; warnings: string[] } => {
  const seeded = added.map((step, at) => ({ ...step, seed: step.seed ?? `${saga.seed}/${at}` }))
  const steps = kept.fight.steps.toSpliced(place, taken, ...seeded)
  if (steps.length > MOST_STEPS)
    throw new Refusal(`A fight has at most ${MOST_STEPS} steps. End this one, and start another.`)
  const played = playedWith(saga, steps, kept)
  const own = played.slice(place, place + added.length)
  for (const { refusal } of own) if (refusal) throw refusal
  keep(saga, { ...kept, fight: { ...kept.fight, steps } })
  const skipped = played.slice(place + added.length).filter(({ refusal }) => refusal).length
  return {
    summaries: own.map(({ account }) => account.summary),
    warnings: [
      ...own.flatMap(({ account }) => account.warnings.map(({ text }) => text)),
      ...(skipped ? [`Skipped, as no longer possible: ${counted(skipped, 'later step')}.`] : []),
    ],
  }
}

/** With every face written down, so that the entry does not depend on how a seed is turned into dice. */
export const withFaces = (saga: Saga, kept: Kept): Fight => {
  const played = playedWith(saga, kept.fight.steps, kept)
  const steps = kept.fight.steps.map((step, place) => {
    const thrown = (played[place]?.account.rolls ?? []).map(({ purpose, faces }) => [purpose, faces])
    return { ...step, dice: { ...step.dice, ...Object.fromEntries(thrown) } }
  })
  return { ...kept.fight, steps }
}

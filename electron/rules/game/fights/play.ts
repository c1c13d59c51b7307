import { type Context, DiceRoller, Unthrown } from '#rules/engine/dice'
import { Outcome, overdrawn } from '#rules/engine/outcome'
import type { Variant } from '#rules/engine/ruleset'
import { apply, fork } from '#rules/engine/state'
import type { Effect } from '#shared/effects'
import type { Explanation } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import type { Fight, Step } from '#shared/topics/fights'
import { characterOf, type Combat, type Fighter, inOrder, nextRound, whyDown } from './fighters'
import { closeRanks } from './groups'
import { playStep } from './steps'

/** A fight is its steps, played one by one on a fork of the state. Nothing else of it is kept. */

export interface Played {
  round: number
  account: Explanation
  effects: Effect[]
  /** Why the step came to nothing. */
  refusal?: Refusal
}

/** So that a spell or a power meets the same Soak as a sword. */
const soakGiven = (fighters: ReadonlyMap<string, Fighter>): Variant => ({
  label: 'As given',
  adjust: {
    soak: ({ who }) => {
      const fighter = who && fighters.get(who.id)
      return [{ add: fighter?.soakGiven }, { label: 'Bonus', tag: 'set by you', add: fighter?.stance.soak }]
    },
  },
})

/** What follows from any step: groups split, grips loosen, a certamen is lost, and the round ends. */
const settle = (combat: Combat, out: Outcome): void => {
  for (const vanguard of closeRanks(combat))
    out.summary += `; ${characterOf(combat, vanguard).name}’s group splits`
  for (const fighter of combat.fighters.values()) {
    const holder = fighter.grip && combat.fighters.get(fighter.grip.by)
    if (holder && whyDown(combat, holder)) fighter.grip = undefined
    if (combat.fight.certamen && !combat.defeat && whyDown(combat, fighter))
      combat.defeat = { loser: fighter.id, how: fighter.gone ? 'surrender' : 'unconscious' }
  }
  const able = inOrder(combat)
  if (able.length && !combat.defeat && able.every(({ acted }) => acted)) nextRound(combat)
}

export const play = (context: Context, { steps, ...fight }: Fight): { combat: Combat; played: Played[] } => {
  const strangers = new Map(
    steps.flatMap((step) =>
      step.kind === 'join' && step.stranger ? [[step.who, step.stranger] as const] : [],
    ),
  )
  const names = new Map<string, { name: string }>([...strangers, ...context.state.names])
  const state = fork(context.state, { names, undated: context.state.undated })
  let combat: Combat = { ...context, state, fight, fighters: new Map(), round: 1 }
  let wounds = 0
  // Each step numbers its wounds from the first, and the entry has one series.
  const renumbered = (effect: Effect): Effect =>
    effect.op === 'hold' && effect.put.list === 'wounds' && effect.put.value
      ? { ...effect, put: { ...effect.put, key: `w${context.id}.${wounds++}` } }
      : effect

  const played = steps.map((step: Step): Played => {
    const { round } = combat
    const fighters = new Map([...combat.fighters].map(([id, fighter]) => [id, { ...fighter }]))
    const rules = { ...context.rules, variants: [...context.rules.variants, soakGiven(fighters)] }
    const next = { ...combat, fighters, rules, dice: new DiceRoller(step.dice, step.seed) }
    const out = new Outcome(next)
    try {
      playStep(step, next, out)
    } catch (refusal) {
      if (refusal instanceof Refusal) return { round, account: out.account(), effects: [], refusal }
      throw refusal
    }
    // Nobody counts a stranger's vis.
    for (const effect of out.effects)
      if (effect.op === 'vis' && strangers.has(effect.store)) out.withdraw(overdrawn(effect.art))
    const effects = out.effects.map(renumbered)
    apply(state, context.season, effects)
    settle(next, out)
    combat = next
    return { round, account: out.account(), effects }
  })
  return { combat, played }
}

/** A step that only lacks dice is not wrong. */
export const faultOf = ({ refusal }: Played): Refusal | undefined =>
  refusal instanceof Unthrown ? undefined : refusal

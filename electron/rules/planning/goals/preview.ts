import { DiceRoller } from '#rules/engine/dice'
import { type Resolved, tryResolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { apply, characterIn, fork, xpIn } from '#rules/engine/state'
import type { Activity } from '#shared/activities'
import { sumOf } from '#shared/collections'
import type { Dice, DieKind, Faces } from '#shared/dice'
import type { Effect } from '#shared/effects'

/** How the planner asks the rules what would happen. */

/** A botch die shows no 0. */
export const MEAN: Record<DieKind, number> = { simple: 5.5, stress: 5.75, quality: 6.75, d6: 3.5, botch: 5 }

/** Every die that is not typed falls at its mean. */
export class MeanDice extends DiceRoller {
  constructor(private readonly given: Dice = {}) {
    super(given)
  }

  override again(): DiceRoller {
    return this
  }

  override faces(purpose: string, label: string, kind: DieKind, dice = 1): Faces | null {
    if (this.given[purpose]) return super.faces(purpose, label, kind, dice)
    const faces = Array.from({ length: dice }, () => MEAN[kind])
    this.rolls.push({ purpose, label, kind, faces, typed: false })
    return faces
  }
}

export const preview = ({ state, rules, season, opens }: World, activity: Activity): Resolved =>
  tryResolve(activity, { state, rules, season, opens, id: 0, dice: new MeanDice() })

/** It breaks no rule. */
export const isSound = ({ account }: Pick<Resolved, 'account'>): boolean => !account.warnings.length

/** A fork of the World, with these effects. */
export const supposing = (world: World, effects: readonly Effect[], season = world.season): World => {
  const state = fork(world.state)
  apply(state, season, effects)
  const { game, edition } = world.rules
  return { state, season, opens: world.opens, rules: game.rulesetAt(edition, state, season) }
}

/** The World in which someone has so much experience in these subjects. It is for reading only. */
export const withXp = (world: World, id: string, xp: Iterable<readonly [string, number]>): World => {
  const who = characterIn(world.state, id)
  const changed = [...xp].filter(([subject, points]) => points !== xpIn(who, subject))
  if (!changed.length) return world
  const characters = new Map(world.state.characters).set(id, { ...who, xp: new Map([...who.xp, ...changed]) })
  return { ...world, state: { ...world.state, characters } }
}

export const xpGained = (effects: readonly Effect[], who: string, subject: string): number =>
  sumOf(effects, (one) => (one.op === 'xp' && one.who === who && one.subject === subject ? one.by : 0))

export const pawnsSpent = (effects: readonly Effect[]): number =>
  sumOf(effects, (one) => (one.op === 'vis' && one.by < 0 ? -one.by : 0))

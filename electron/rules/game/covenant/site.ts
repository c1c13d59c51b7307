import type { Context } from '#rules/engine/dice'
import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Variant, World } from '#rules/engine/ruleset'
import { kindOf } from '#rules/engine/state'
import { sumOf } from '#shared/collections'
import { type Covenant, NEW_COVENANT } from '#shared/covenant'
import { yearOf } from '#shared/season'
import type { Term } from '#shared/total'
import { folded } from '#shared/words'
import { KEEP } from './figures'
import { covenantSeason } from './household'
import { type BoonOrHook, situationsOf, termsFrom } from './situations'

/** What Boons and Hooks do to the aura, to health and to a source's yield. */

type Aura = Pick<Covenant, 'realm' | 'aura'>

/** The aura that these give to a covenant whose own is of this realm. */
export const auraFrom = (situations: readonly BoonOrHook[], own: Aura['realm']): Aura => {
  const gives = situations.map((one) => one.gives)
  const realm = gives.findLast((one) => one.realm)?.realm ?? own
  const base = gives.some(({ noAura }) => noAura) ? 0 : NEW_COVENANT.aura
  const sum = base + sumOf(gives, ({ aura = 0, auraOf = realm }) => (auraOf === realm ? aura : 0))
  return { realm, aura: Math.max(0, Math.min(10, sum)) }
}

/** The aura follows a change of Boons and Hooks only while it is the one that they gave. Any other is the GM's own. */
export const followAura = (
  { state }: Context,
  out: Outcome,
  before: readonly BoonOrHook[],
  after: readonly BoonOrHook[],
): string[] => {
  const { realm, aura } = state.covenant
  const turned = (some: readonly BoonOrHook[]): Aura['realm'] => auraFrom(some, NEW_COVENANT.realm).realm
  const [was, is] = [auraFrom(before, realm).aura, auraFrom(after, realm).aura]
  const set = {
    ...(was !== is && aura === was && { aura: is }),
    ...(turned(before) === realm && turned(after) !== realm && { realm: turned(after) }),
  }
  if (Object.keys(set).length) {
    out.effects.push({ op: 'covenant', set })
    return [`The aura is now ${set.realm ?? realm} ${set.aura ?? aura}`]
  }
  return was === is ? [] : [`The aura stays at ${aura}, as you set it`]
}

/** Living Conditions that were set above or below the season's usual are taken to allow for that much already. */
export const healthIn = (
  world: Pick<World, 'state' | 'rules'>,
  which: 'livingConditions' | 'magusLivingConditions',
): Term[] => {
  const { state } = world
  let typed = state.covenant[which] - KEEP[covenantSeason(state)][which]
  // A new saga's magi stand below their usual, and that allows for nothing.
  if (typed < 0) typed = Math.min(0, state.covenant[which] - NEW_COVENANT[which])
  return termsFrom(world, ({ gives }) => gives.health).map(({ label, value }) => {
    const allowed = Math.sign(value) * Math.min(Math.abs(value), Math.max(0, typed * Math.sign(value)))
    typed -= allowed
    return { label, value: value - allowed }
  })
}

const healthOf = (world: Pick<World, 'state' | 'rules'>, { who }: Situation): Adjustment[] =>
  !who || who.facts.offStage || who.facts.livingConditions !== undefined
    ? []
    : healthIn(world, kindOf(who) === 'magus' ? 'magusLivingConditions' : 'livingConditions')
        .filter(({ value }) => value > 0 || !who.facts.longevity)
        .map(({ label, value }) => ({ label, add: value }))

export const siteTerms = (world: Pick<World, 'state' | 'season' | 'rules'>): Variant['adjust'] => {
  const dwindling = ({ tags = [] }: Situation): Adjustment[] =>
    situationsOf(world).flatMap(({ name, gives: { dwindles }, source = '', from = Infinity }) => {
      const lost = Math.min(100, (dwindles ?? 0) * Math.max(0, yearOf(world.season) - from + 1))
      return lost && tags.includes(`source ${folded(source)}`)
        ? {
            label: `${name}: ${lost}% lost`,
            becomes: (value: number) => Math.round((value * (100 - lost)) / 100),
          }
        : []
    })
  return {
    livingConditions: (occasion) => healthOf(world, occasion),
    covenfolkAura: () =>
      termsFrom(world, ({ gives }) => gives.inOnePart && gives.aura).map(({ label, value }) => ({
        label,
        add: -value,
      })),
    covenantIncome: dwindling,
    visYield: dwindling,
  }
}

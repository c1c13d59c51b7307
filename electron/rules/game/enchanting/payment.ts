import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, pawnsIn, storeName } from '#rules/engine/state'
import { adjusted, reckon, term, total } from '#rules/engine/total'
import { scoreInUse } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { isImbuedWith, LEPER_MAGUS, mortify, PAWNS_FOR_WOUND } from '#rules/game/vis/bodily-vis'
import { reserveIn } from '#rules/game/vis/stores'
import type { BodilyVis } from '#shared/activity-parts'
import { type Art, isForm } from '#shared/arts'
import type { Payment } from '#shared/topics/enchanting'
import type { Total } from '#shared/total'
import { counted, listed } from '#shared/words'
import { lessBoundCreature } from './bound-creature'
import type { Ruleset } from '#rules/engine/ruleset'

type Arts = readonly [Art, ...Art[]]

/** What is left of a cost when the enchanter's own Fatigue and flesh have paid their part. */
const lessBodilyVis = (
  context: Context,
  out: Outcome,
  who: Character,
  { fatigueForVis = 0, woundForVis }: BodilyVis,
  cost: Total,
  fitting: Arts,
): Total => {
  const { rules } = context
  if (fatigueForVis && !isImbuedWith(rules, who, fitting.filter(isForm)))
    out.warn(who, `${who.name} is not Imbued with the Spirit of a Form that this work takes.`)
  if (woundForVis && !hasTaken(rules, who, LEPER_MAGUS)) out.warn(who, `${who.name} is not a Leper Magus.`)
  if (woundForVis) mortify(context, out, who, woundForVis)
  return adjusted(cost, [
    { label: 'Fatigue in place of vis', add: -fatigueForVis, notBelow: 0 },
    { label: 'Drawn from the flesh', add: woundForVis && -PAWNS_FOR_WOUND[woundForVis], notBelow: 0 },
  ])
}

/**
 * Takes the vis that the GM named, and the rest from the fitting Arts in their order, as far as the store has
 * them beside the season's other works. A reserve comes last.
 */
export const drawVis = (
  context: Context,
  out: Outcome,
  who: Character,
  payment: Pick<Payment, 'store'> & Partial<Payment>,
  needed: Total,
  fitting: Arts,
): void => {
  const { state, spokenFor } = context
  const { store, vis = [] } = payment
  const cost = lessBodilyVis(
    context,
    out,
    who,
    payment,
    lessBoundCreature(context, out, who, needed),
    fitting,
  )
  const drawn = new Map<Art, number>()
  let owed = cost.value
  const take = (art: Art, most: number): void => {
    const pawns = Math.min(owed, most)
    if (pawns <= 0) return
    drawn.set(art, (drawn.get(art) ?? 0) + pawns)
    owed -= pawns
  }
  for (const { art, pawns } of vis) {
    if (!fitting.includes(art))
      out.warn(who, `${art} vis does not fit this work, which takes ${fitting.join(' or ')}.`)
    take(art, pawns)
  }
  const left = (art: Art): number =>
    pawnsIn(state, store, art) - (spokenFor?.(store, art) ?? 0) - (drawn.get(art) ?? 0)
  for (const art of fitting) take(art, left(art) - reserveIn(state, store, art).pawns)
  for (const art of fitting) take(art, left(art))
  take(fitting[0], owed)
  for (const [art, pawns] of drawn) out.vis(store, art, -pawns, who)
  const line = out.line(who)
  line.totals.push(cost)
  if (drawn.size)
    line.details.push(
      `${listed([...drawn].map(([art, pawns]) => `${pawns} ${art}`))} from ${store === who.id ? 'own store' : storeName(state, store)}`,
    )
}

export const visLimit = (rules: Ruleset, who: Character): Total => {
  const theory = scoreInUse(rules, who, MAGIC_THEORY).value
  return reckon(rules, 'seasonVis', total('Vis limit', [term('Twice Magic Theory', 2 * theory)]), { who })
}

/** Pays for a season's work, with what the enchanter wastes, and warns past twice her Magic Theory. */
export const payVis: typeof drawVis = (world, out, who, payment, needed, fitting) => {
  const { rules } = world
  const cost = reckon(rules, 'pawnsUsed', needed, { who })
  const limit = visLimit(rules, who).value
  // Fatigue that stands in for vis does not count toward the limit, and a Leper Magus's vis does.
  const handled = cost.value - (payment.fatigueForVis ?? 0)
  if (handled > limit)
    out.warn(who, `${who.name} can use ${counted(limit, 'pawn')} in a season, and this takes ${handled}.`)
  drawVis(world, out, who, payment, cost, fitting)
}

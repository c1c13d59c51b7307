import { roll, Unthrown } from '#rules/engine/dice'
import { total } from '#rules/engine/total'
import { Refusal } from '#shared/refusal'
import { Effort } from '#shared/topics/fights'
import type { Total } from '#shared/total'
import { listed, plain } from '#shared/words'
import { initiativeOf, tickedFor } from './arms'
import { standingBonus } from './blows'
import { certamenInitiative } from './certamen'
import {
  byInitiative,
  characterOf,
  type Combat,
  type Fighter,
  inOrder,
  membersOf,
  partyName,
  type StepRule,
} from './fighters'
import { allThrown, throwFor } from './throws'

const initiativeScore = (combat: Combat, party: Fighter): Total => {
  const { label, terms } = combat.fight.certamen
    ? certamenInitiative(combat, party)
    : initiativeOf(combat, party)
  return total(label, [...terms, ...standingBonus(party.stance.initiative)])
}

/** Those who tie throw again, only to settle their order among themselves. A latecomer follows those it ties with. */
const breakTies = (combat: Combat, parties: readonly Fighter[], depth = 1): void => {
  const tied = parties.filter((one) => parties.some((other) => other !== one && !byInitiative(one, other)))
  const throws = tied.map((party) => {
    const label = `${partyName(combat, party)}, for the tie`
    const rolled = roll(combat, { purpose: `tie${depth}.${party.id}`, label, kind: 'stress' })
    return rolled && initiativeScore(combat, party).value + rolled.die.value
  })
  if (throws.includes(null)) throw new Unthrown('The tie has not been settled.')
  tied.forEach((party, place) => (party.ties = [...party.ties, throws[place] ?? 0]))
  if (tied.length) breakTies(combat, tied, depth + 1)
}

/** For every party that has none yet. It holds for the whole fight. */
export const initiative: StepRule<'initiative'> = (_step, combat, out) => {
  const waiting = inOrder(combat).filter((party) => !party.initiative)
  if (!waiting.length) throw new Refusal('Nobody is waiting for an Initiative.')
  out.summary = 'Initiative'
  const throws = allThrown(
    ...waiting.map((party) =>
      throwFor(combat, out, {
        part: party.id,
        label: partyName(combat, party),
        base: initiativeScore(combat, party),
        situation: {
          who: characterOf(combat, party),
          tags: ['ability', 'stress', 'Quickness', 'combat', ...tickedFor(combat, party)],
        },
        effort: Effort.parse({}),
      }),
    ),
  )
  waiting.forEach((party, place) => (party.initiative = throws[place]?.sum))
  breakTies(combat, waiting)
  for (const party of waiting)
    for (const one of membersOf(combat, party))
      Object.assign(one, { initiative: party.initiative, ties: party.ties })
  const order = waiting.sort(byInitiative)
  out.summary += `: ${listed(order.map((one) => `${partyName(combat, one)} at ${plain(one.initiative?.value ?? 0)}`))}`
}

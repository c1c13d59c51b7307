import type { Outcome } from '#rules/engine/outcome'
import { nonZero, term, total } from '#rules/engine/total'
import { untrained } from '#rules/game/casting/ability-roll'
import { everydayRoll } from '#rules/game/casting/situations'
import { ridingBonus } from '#rules/game/combat/combat'
import { feignEffort, isTireless } from '#rules/game/combat/fatigue'
import type { StepOf } from '#shared/topics/fights'
import type { Term, Total } from '#shared/total'
import { type Arms, defendsWith, tickedFor } from './arms'
import { characterOf, type Combat, type Fighter, membersOf, tire } from './fighters'
import { groupTerms } from './groups'
import { throwFor, type Thrown } from './throws'

/** A party's Attack Total and Defence Total. */

type Blow = 'attack' | 'defence'
type Effort = StepOf<'attack'>['attacker']

export const standingBonus = (value = 0): Term[] => nonZero([term('Bonus', value, 'set by you')])

/** Before wounds, Fatigue and the die. */
export const blowScore = (combat: Combat, party: Fighter, arms: Arms, blow: Blow): Total => {
  const base = arms[blow] ?? arms.defence
  return total(base.label, [
    ...base.terms,
    ...groupTerms(combat, party, blow),
    ...(party.stance.mounted ? ridingBonus(combat, characterOf(combat, party)) : []),
    ...standingBonus(party.stance[blow]),
    ...(blow === 'defence' && party.exerting ? [term('Exertion', arms.skill)] : []),
  ])
}

/** Every member of a group pays for its exertion. The level is felt from the next roll on. */
const exert = (combat: Combat, out: Outcome, party: Fighter): void => {
  for (const who of membersOf(combat, party).map((one) => characterOf(combat, one)))
    out
      .line(who, who.name)
      .details.push(
        `Exerts, and ${isTireless(who) ? `spends ${feignEffort(out, who)}` : tire(combat, out, who, 1)}`,
      )
}

export const throwBlow = (
  combat: Combat,
  out: Outcome,
  party: Fighter,
  arms: Arms,
  { blow, part = blow, effort, terms }: { blow: Blow; part?: string; effort: Effort; terms: readonly Term[] },
): Thrown | null => {
  const who = characterOf(combat, party)
  const exerts = Boolean(effort.exert) && !(blow === 'defence' && party.exerting)
  if (exerts) exert(combat, out, party)
  const score = blowScore(combat, party, arms, blow)
  if (exerts && blow === 'defence') party.exerting = true
  const ability = arms.weapon?.ability ?? 'Brawl'
  const { situation } = everydayRoll(who, 'stress', blow === 'attack' ? 'dex' : 'qik', ability)
  return throwFor(combat, out, {
    part,
    label: `${who.name}’s ${blow}`,
    base: total(score.label, [...score.terms, ...terms, ...(exerts ? [term('Exertion', arms.skill)] : [])]),
    situation: { ...situation, tags: [...(situation.tags ?? []), ...tickedFor(combat, party)] },
    effort,
    ability,
    risks: (context) => (arms.given ? [] : untrained(context, out, who, ability)),
  })
}

/** Against a missile a shield counts, and a weapon does not. */
export const throwDefence = (
  combat: Combat,
  out: Outcome,
  party: Fighter,
  effort: Effort,
  { missile = false, terms = [] }: { missile?: boolean; terms?: readonly Term[] } = {},
): Thrown | null => {
  const arms = defendsWith(combat, party)
  const parry = missile ? Math.max(0, arms.weapon?.defence ?? 0) : 0
  return throwBlow(combat, out, party, arms, {
    blow: 'defence',
    effort,
    terms: [...nonZero([term('No parry against a missile', -parry)]), ...terms],
  })
}

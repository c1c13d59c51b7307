import { count, kindOf } from '#rules/engine/state'
import { total } from '#rules/engine/total'
import { circumstancesOf, conditionOf } from '#rules/game/casting/roller'
import { ticksOf } from '#rules/game/characters/ticks'
import { soakAgainst } from '#rules/game/combat/damage'
import { fatigueName } from '#rules/game/combat/fatigue'
import { levelsLost } from '#rules/game/combat/wounds'
import { SEVERITY_NAMES } from '#shared/topics/combat'
import type { Fight } from '#shared/topics/fights'
import type { TotalName } from '#shared/total-names'
import type { FighterView, FightView, PartyView } from '#shared/views/fights'
import { listed } from '#shared/words'
import { armsOf, defendsWith, inHand, leadsWithSpells, tickedFor } from './arms'
import { blowScore, standingBonus } from './blows'
import { attacksWith, certamenTotals } from './certamen'
import { victoryIn } from './fight'
import {
  byInitiative,
  characterOf,
  type Combat,
  type Fighter,
  fighterIn,
  inOrder,
  membersOf,
  partiesOf,
  partyName,
  vanguardOf,
  whyDown,
} from './fighters'
import { groupBonus } from './groups'
import { play } from './play'
import { extraFields } from './throws'
import type { Context } from '#rules/engine/dice'

/** The totals on which a ticked Virtue or Flaw would count for the length of a fight. */
// prettier-ignore
const LASTING: TotalName[] = ['initiative', 'attack', 'defence', 'damage', 'soak', 'magicResistance', 'faithResistance']

const totalsOf = (combat: Combat, fighter: Fighter): FighterView['totals'] => {
  if (combat.fight.certamen) return certamenTotals(combat, fighter)
  const arms = inHand(combat, fighter)
  const { damage } = arms
  return {
    Attack: arms.attack && blowScore(combat, fighter, arms, 'attack'),
    Defence: blowScore(combat, fighter, defendsWith(combat, fighter), 'defence'),
    Damage: damage && total(damage.label, [...damage.terms, ...standingBonus(fighter.stance.damage)]),
    Soak: soakAgainst(combat, characterOf(combat, fighter), { ticked: tickedFor(combat, fighter) }),
  }
}

const fighterView = (combat: Combat, fighter: Fighter): FighterView => {
  const who = characterOf(combat, fighter)
  const { stance, grip } = fighter
  const nameOf = (id: string): string => characterOf(combat, fighterIn(combat, id)).name
  const lost = levelsLost(combat, who)
  const { ticks } = circumstancesOf(
    ticksOf(combat, who).filter(({ modifiers }) =>
      modifiers.some((one) => one.lasting || LASTING.includes(one.total)),
    ),
  )
  return {
    id: who.id,
    name: who.name,
    inSaga: !fighter.stranger,
    down: whyDown(combat, fighter) ?? null,
    totals: totalsOf(combat, fighter),
    weapons: armsOf(combat, fighter).flatMap(({ name, range, attack }) => (attack ? { name, range } : [])),
    stance: { ...stance, weapon: inHand(combat, fighter).name, casts: leadsWithSpells(combat, fighter) },
    ticks,
    wounds: [...who.wounds.values()].map(({ severity }) => SEVERITY_NAMES[severity]),
    fatigue: lost ? fatigueName(lost) : null,
    penalty: conditionOf(combat, who),
    confidence: kindOf(who) === 'grog' || !who.facts.confidence ? null : count(who, 'confidence'),
    notes: [
      ...ticks.flatMap(({ value, name }) => (stance.applies.includes(value) ? name : [])),
      ...(stance.mounted ? ['Mounted'] : []),
      ...(fighter.exerting ? ['Exerting'] : []),
      ...(stance.protects.length ? [`Defends ${listed(stance.protects.map(nameOf))}`] : []),
      ...(grip ? [`Held by ${nameOf(grip.by)} at ${grip.strength}`] : []),
    ],
  }
}

/** Whoever holds it, or it last attacked, or last attacked it, or else whoever has the fewest attackers. */
const likelyTarget = (combat: Combat, party: Fighter, able: readonly Fighter[]): string | undefined => {
  const foes = partiesOf(combat).filter((one) => one.side !== party.side && able.includes(one))
  const known = [party.grip?.by, party.target, party.attackedBy.at(-1)]
    .flatMap((id) => (id ? vanguardOf(combat, fighterIn(combat, id)) : []))
    .find((one) => one !== party && able.includes(one))
  const attackers = ({ id }: Fighter): number => able.filter(({ target }) => target === id).length
  return (known ?? foes.sort((a, b) => attackers(a) - attackers(b))[0])?.id
}

export const fightView = (context: Context, fight: Fight): FightView => {
  const { combat, played } = play(context, fight)
  const able = inOrder(combat)
  const all = [...combat.fighters.values()]
  const partyView = (party: Fighter): PartyView => {
    const bonus = groupBonus(combat, party)
    return {
      id: party.id,
      name: partyName(combat, party),
      side: party.side,
      number: all.filter(({ side }) => side === party.side).indexOf(party) + 1,
      initiative: party.initiative ?? null,
      acted: party.acted,
      standing: able.includes(party),
      members: membersOf(combat, party).map((one) => fighterView(combat, one)),
      leader: party.group?.leader,
      bonus: bonus && party.group ? { total: bonus, to: party.group.bonusTo } : null,
      target: likelyTarget(combat, party, able),
      held: Boolean(party.grip),
      attacksWith: fight.certamen ? attacksWith(combat, party) : 'technique',
    }
  }
  return {
    fight,
    season: context.season,
    round: combat.round,
    parties: partiesOf(combat).sort(byInitiative).map(partyView),
    next:
      (able.find(({ id }) => combat.defeat && id !== combat.defeat.loser) ?? able.find(({ acted }) => !acted))
        ?.id ?? null,
    needsInitiative: able.some(({ initiative }) => !initiative),
    verdict: victoryIn(combat),
    log: played.map(({ round, account, refusal }) => ({ round, account, skipped: refusal?.message })),
    extras: extraFields(combat),
  }
}

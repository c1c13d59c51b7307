import type { Outcome } from '#rules/engine/outcome'
import { nonZero, term, total } from '#rules/engine/total'
import { characteristic } from '#rules/game/characters/scores'
import { harmName, soakAgainst, woundFrom } from '#rules/game/combat/damage'
import { inflict } from '#rules/game/combat/wounds'
import { Refusal } from '#shared/refusal'
import type { Severity } from '#shared/topics/combat'
import { Effort, type StepOf } from '#shared/topics/fights'
import type { Term } from '#shared/total'
import { listed } from '#shared/words'
import { type Arms, bareHanded, inHand, isOfIron, isUnarmed, tickedFor } from './arms'
import { standingBonus, throwBlow, throwDefence } from './blows'
import {
  ableFighter,
  characterOf,
  type Combat,
  type Fighter,
  fighterIn,
  inOrder,
  membersOf,
  partyName,
  type StepRule,
  takeTurn,
  tire,
  vanguardOf,
} from './fighters'
import { split } from './groups'
import { allThrown } from './throws'

type Attack = StepOf<'attack'>

const RANGE_PENALTY = -3
const PULLED_BLOW = -3
const DISENGAGING_AGAIN = 3

/** The Attack Advantage that each needs. */
const SPECIAL: Partial<Record<Attack['manoeuvre'], [needs: number, does: string]>> = {
  trip: [3, 'trips'],
  grab: [6, 'grabs something from'],
  disarm: [9, 'disarms'],
  take: [12, 'takes the weapon of'],
}

/** What a scuffle does in place of each wound. */
const SCUFFLE: Record<Severity | 'fatal', [fatigue: number, wound?: Severity]> = {
  light: [1],
  medium: [2],
  heavy: [2, 'light'],
  incapacitating: [3, 'light'],
  fatal: [5, 'medium'],
}

const pullsBlow = ({ manoeuvre }: Attack, arms: Arms): boolean =>
  manoeuvre === 'scuffle' && !isUnarmed(arms) && arms.weapon?.name !== 'Bludgeon'

/** A grapple takes bare hands, and most manoeuvres are made with them. */
const armsFor = (combat: Combat, party: Fighter, { weapon, manoeuvre }: Attack): Arms => {
  const bare = manoeuvre === 'grapple' || (!weapon && manoeuvre in SPECIAL)
  return (bare && bareHanded(combat, party)) || inHand(combat, party, weapon)
}

const refuseImpossible = (combat: Combat, step: Attack, party: Fighter, foe: Fighter, arms: Arms): void => {
  const [name, other] = [partyName(combat, party), partyName(combat, foe)]
  const { manoeuvre, distance = 0 } = step
  const fault = [
    party === foe && `${name} cannot be their own target.`,
    !arms.attack &&
      !step.weapon &&
      `${name} has nothing to attack with. Add Teeth, Claws or the like to the Equipment on its sheet.`,
    !arms.attack && `${arms.name} is no way to attack.`,
    party.grip && manoeuvre !== 'escape' && `${name} is held, and can only try to break free.`,
    manoeuvre === 'escape' && party.grip?.by !== foe.id && `${other} is not holding ${name}.`,
    !arms.range && distance > 0 && `${arms.name} does not reach ${distance} paces. Choose a missile weapon.`,
    arms.range && manoeuvre !== 'strike' && `${arms.name} is a missile weapon, and can only strike.`,
    manoeuvre === 'split' && !foe.group && `${other} is not a group.`,
  ].find((reason) => typeof reason === 'string')
  if (fault) throw new Refusal(fault)
}

const penalties = (step: Attack, arms: Arms): Term[] => {
  const { distance = 0 } = step
  const increments = arms.range ? Math.max(0, Math.ceil(distance / arms.range) - 1) : 0
  return nonZero([
    term(`Range of ${distance} paces`, RANGE_PENALTY * increments),
    term('Scuffling with a weapon', pullsBlow(step, arms) ? PULLED_BLOW : 0),
  ])
}

/** Each member of the party lands one blow. They go round the other side, from its vanguard. */
const deal = (
  combat: Combat,
  out: Outcome,
  step: Attack,
  { party, foe, arms, advantage }: { party: Fighter; foe: Fighter; arms: Arms; advantage: number },
): string => {
  const who = characterOf(combat, party)
  const own = arms.damage ?? total('Damage', [])
  const ofWeapon = arms.weapon?.damage ?? own.value - characteristic(combat, who, 'str').value
  const damage = total(own.label, [
    ...own.terms,
    ...nonZero([term('A pulled blow', pullsBlow(step, arms) ? -ofWeapon : 0)]),
    ...standingBonus(party.stance.damage),
    term('Attack Advantage', advantage),
  ])
  const soak = soakAgainst(combat, characterOf(combat, foe), {
    form: arms.form,
    ticked: [...tickedFor(combat, foe), ...(isOfIron(arms) ? ['struck by iron'] : [])],
  })
  out.line(who).totals.push(damage)
  out.line(characterOf(combat, foe), characterOf(combat, foe).name).totals.push(soak)
  const past = damage.value - soak.value
  const blows = membersOf(combat, party).length
  const struck = membersOf(combat, foe)
  const results = struck.slice(0, blows).flatMap((fighter, place) => {
    const victim = characterOf(combat, fighter)
    const wound = step.wound ?? woundFrom(combat, victim, past)
    if (!wound || wound === 'none') return []
    const times = Math.ceil((blows - place) / struck.length)
    const [levels, dealt] = step.manoeuvre === 'scuffle' ? SCUFFLE[wound] : [0, wound]
    out.line(victim, victim.name)
    const count = dealt === 'fatal' ? 1 : times
    for (let blow = 0; dealt && blow < count; blow++) inflict(combat, out, victim, dealt, combat.fight.title)
    const suffered = [
      ...(levels ? [tire(combat, out, victim, levels * times)] : []),
      ...(dealt ? [`takes ${harmName(dealt, count)}`] : []),
    ]
    return `${victim.name} ${listed(suffered)}`
  })
  const how = step.wound ? 'by your ruling, ' : past > 0 ? `${past} past Soak, and ` : ''
  return results.length
    ? how + listed(results)
    : step.wound
      ? `${how}no harm is done`
      : 'nothing gets past Soak'
}

const grip = (combat: Combat, out: Outcome, party: Fighter, foe: Fighter, by: number): string => {
  if (by > 0) {
    foe.grip = { by: party.id, strength: (foe.grip?.by === party.id ? foe.grip.strength : 0) + by }
    return `the Grapple Strength is ${foe.grip.strength}`
  }
  const strength = (party.grip?.strength ?? 0) + by
  party.grip = strength > 0 ? { by: foe.id, strength } : undefined
  if (party.grip) return `the Grapple Strength falls to ${strength}`
  inflict(combat, out, characterOf(combat, foe), 'light', combat.fight.title)
  return `the hold is broken, and ${characterOf(combat, foe).name} takes ${harmName('light')}`
}

export const attack: StepRule<'attack'> = (step, combat, out) => {
  const party = vanguardOf(combat, ableFighter(combat, step.who))
  const { manoeuvre } = step
  const aimedAt = ableFighter(combat, step.target)
  const meant = vanguardOf(combat, aimedAt)
  const arms = armsFor(combat, party, step)
  refuseImpossible(combat, step, party, meant, arms)
  const guards = inOrder(combat).find((one) => one !== party && one.stance.protects.includes(aimedAt.id))
  const defending = (manoeuvre !== 'escape' && guards) || meant
  const name = partyName(combat, party)
  const shielding = defending === meant ? '' : `, who defends ${partyName(combat, meant)}`
  out.summary = `${name} attacks ${partyName(combat, defending)}${shielding}`
  takeTurn(combat, out, party)
  Object.assign(party, { target: meant.id, attempts: 0 })
  if (step.weapon && manoeuvre !== 'grapple') party.stance = { ...party.stance, weapon: arms.name }
  if (party.group && step.bonusTo) party.group = { ...party.group, bonusTo: step.bonusTo }
  for (const one of new Set([meant, defending])) one.attackedBy = [...one.attackedBy, party.id]

  const [blow, parry] = allThrown(
    throwBlow(combat, out, party, arms, {
      blow: 'attack',
      effort: step.attacker,
      terms: penalties(step, arms),
    }),
    throwDefence(combat, out, defending, step.defender, { missile: Boolean(arms.range) }),
  )
  // Defenders who botch let the blow through.
  const foe = parry.botches ? meant : defending
  const advantage = blow.sum.value - parry.sum.value
  const [needs = manoeuvre === 'split' ? 0 : 1, does] = SPECIAL[manoeuvre] ?? []
  const lands = advantage >= needs && !blow.botches
  const target = partyName(combat, foe) + (foe === meant ? '' : shielding)
  const against = `${blow.words} against ${parry.words}`
  const wounds = manoeuvre === 'strike' || manoeuvre === 'scuffle'
  if (wounds && (lands || step.wound)) {
    const harm = deal(combat, out, step, { party, foe, arms, advantage: Math.max(0, advantage) })
    out.summary = `${name} hits ${target}, ${against}: ${harm}`
  } else if (!lands) out.summary = `${name} ${wounds ? 'misses' : 'fails against'} ${target}, ${against}`
  else if (does) out.summary = `${name} ${does} ${target}, ${against}`
  else if (manoeuvre === 'split') out.summary = `${name} presses ${target}, ${against}: ${split(combat, foe)}`
  else {
    const held = grip(combat, out, party, foe, manoeuvre === 'grapple' ? advantage : -advantage)
    out.summary = `${name} ${manoeuvre === 'grapple' ? 'grapples' : 'struggles with'} ${target}, ${against}: ${held}`
  }
  blow.finish(lands)
  parry.finish(!lands)
}

/** A Defence Total must beat the Attack Total of each party that has attacked since the last turn. */
export const disengage: StepRule<'disengage'> = ({ who, defender }, combat, out) => {
  const party = vanguardOf(combat, ableFighter(combat, who))
  const name = partyName(combat, party)
  if (party.grip) throw new Refusal(`${name} is held, and can only try to break free.`)
  const attackers = new Set(party.attackedBy.map((id) => vanguardOf(combat, fighterIn(combat, id))))
  const pursuers = inOrder(combat).filter((one) => attackers.has(one))
  takeTurn(combat, out, party)
  out.summary = `${name} disengages`
  if (pursuers.length) {
    const terms = nonZero([term('Trying again', DISENGAGING_AGAIN * party.attempts)])
    const [escape, ...blows] = allThrown(
      throwDefence(combat, out, party, defender, { terms }),
      ...pursuers.map((one) =>
        throwBlow(combat, out, one, inHand(combat, one), {
          blow: 'attack',
          part: `attack.${one.id}`,
          effort: Effort.parse({}),
          terms: [],
        }),
      ),
    )
    const away = blows.every(({ sum }) => escape.sum.value > sum.value)
    const against = `${escape.words} against ${listed(blows.map(({ words }) => words))}`
    out.summary = `${name} ${away ? 'disengages' : 'fails to disengage'}, ${against}`
    escape.finish(away)
    for (const blow of blows) blow.finish(!away)
    if (!away) return void party.attempts++
  }
  for (const one of membersOf(combat, party)) one.gone = 'Disengaged'
}

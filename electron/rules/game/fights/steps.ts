import { DiceRoller } from '#rules/engine/dice'
import { Outcome } from '#rules/engine/outcome'
import { apply, blankCharacter, characterIn, isAlive } from '#rules/engine/state'
import { artsOpened } from '#rules/game/characters/scores'
import { sheetChange } from '#rules/game/characters/sheet-change'
import { changeTo } from '#rules/game/characters/sheet-draft'
import { soakOf } from '#rules/game/combat/combat'
import { harmName } from '#rules/game/combat/damage'
import { inflict } from '#rules/game/combat/wounds'
import { Refusal } from '#shared/refusal'
import { SIDE_NAMES, Stance, type Step, type Stranger } from '#shared/topics/fights'
import { capitalised, folded, listed, signed } from '#shared/words'
import { inHand } from './arms'
import { attack, disengage } from './attack'
import { concede, weaken } from './certamen'
import {
  ableFighter,
  characterOf,
  type Combat,
  fighterIn,
  membersOf,
  nextRound,
  partyName,
  type StepRule,
  takeTurn,
  tire,
  vanguardOf,
} from './fighters'
import { group } from './groups'
import { initiative } from './initiative'
import { guidedStep, power } from './magic'

const MOST_FIGHTERS = 100

/** Gives a stranger a sheet in the fight's own state, as if they had arrived in the saga. */
const arrive = (combat: Combat, id: string, { name, sheet, gear, masteries }: Stranger): void => {
  if (combat.state.characters.has(id)) throw new Refusal(`${name} has the id of someone in the saga.`)
  const change = changeTo(combat, blankCharacter(id, name, combat.season), sheet)
  const context = { ...combat, dice: new DiceRoller() }
  const out = new Outcome(context)
  sheetChange({ ...change, arrives: true }, context, out)
  const who = blankCharacter(id, name, combat.season)
  for (const value of gear) out.hold(who, { list: 'equipment', key: folded(value.name), value })
  for (const [key, value] of Object.entries(masteries)) out.hold(who, { list: 'masteries', key, value })
  apply(combat.state, combat.season, out.effects)
}

const join: StepRule<'join'> = ({ who: id, side: given, stranger, ways, soak }, combat, out) => {
  const { fighters, fight } = combat
  // The two of a certamen are opposed, whatever their sides in the saga.
  const side = fight.certamen ? ([...fighters.values()][0]?.side === 'troupe' ? 'foes' : 'troupe') : given
  if (fighters.has(id)) throw new Refusal(`${characterIn(combat.state, id).name} is already in the fight.`)
  if (fighters.size >= MOST_FIGHTERS) throw new Refusal(`A fight holds at most ${MOST_FIGHTERS}.`)
  if (fight.certamen && fighters.size >= 2) throw new Refusal('A certamen is between two magi.')
  if (stranger) arrive(combat, id, stranger)
  const who = characterIn(combat.state, id)
  if (!isAlive(who)) throw new Refusal(`${who.name} is dead.`)
  if (fight.certamen && !artsOpened(who))
    throw new Refusal(`${who.name} has no Hermetic Arts, and cannot fight a certamen.`)
  fighters.set(id, {
    id,
    side,
    stranger,
    ways,
    stance: Stance.parse({}),
    soakGiven: soak === undefined ? 0 : soak - soakOf(combat, who).value,
    ties: [],
    acted: false,
    exerting: false,
    attackedBy: [],
    attempts: 0,
  })
  out.summary = `${who.name} joins ${fight.certamen ? 'the certamen' : SIDE_NAMES[side].toLowerCase().replace(/^foes/, 'the foes')}`
}

const stance: StepRule<'stance'> = (step, combat, out) => {
  const fighter = fighterIn(combat, step.who)
  fighter.stance = Stance.parse(step)
  const { mounted, protects, applies } = fighter.stance
  const wards = protects.map((id) => characterOf(combat, fighterIn(combat, id)).name)
  if (protects.includes(fighter.id)) throw new Refusal('Choose someone else to be defended.')
  if (wards.length > membersOf(combat, vanguardOf(combat, fighter)).length)
    out.warn(null, 'Defenders cannot defend more people than they number.')
  const bonuses = (['initiative', 'attack', 'defence', 'damage', 'soak'] as const).flatMap((which) =>
    step[which] ? `${signed(step[which])} to ${capitalised(which)}` : [],
  )
  const holds = [
    ...(combat.fight.certamen ? [] : [`fights with ${inHand(combat, fighter).name}`]),
    ...(mounted ? ['is mounted'] : []),
    ...(wards.length ? [`defends ${listed(wards)}`] : []),
    ...(applies.length + bonuses.length
      ? [`has ${listed([...applies.map((one) => one.replace(/ #\d+$/, '')), ...bonuses])}`]
      : []),
  ]
  out.summary = `${characterOf(combat, fighter).name} ${listed(holds) || 'has no bonus'}`
}

const round: StepRule<'round'> = (_step, combat, out) => {
  out.summary = 'The rest let the round go by'
  nextRound(combat)
}

const pass: StepRule<'pass'> = ({ who, what }, combat, out) => {
  const party = vanguardOf(combat, ableFighter(combat, who))
  takeTurn(combat, out, party)
  out.summary = `${partyName(combat, party)}${what ? `: ${what}` : ' lets the turn go by'}`
}

const ruling: StepRule<'ruling'> = ({ who: id, wound, fatigue, place, reason }, combat, out) => {
  const fighter = fighterIn(combat, id)
  const who = characterOf(combat, fighter)
  if (!isAlive(who)) throw new Refusal(`${who.name} is dead. To mend that, change the step that did it.`)
  out.line(who, who.name)
  if (wound) inflict(combat, out, who, wound, reason ?? combat.fight.title)
  if (place) fighter.gone = place === 'out' ? capitalised(reason ?? 'out of the fight') : undefined
  const ruled = [
    ...(wound ? [`takes ${harmName(wound)}`] : []),
    ...(fatigue ? [tire(combat, out, who, fatigue)] : []),
    ...(place ? [place === 'out' ? 'is out of the fight' : 'is back in the fight'] : []),
  ]
  if (!ruled.length) throw new Refusal('Choose a wound, Fatigue levels, or that they leave or return.')
  out.summary = `${who.name} ${listed(ruled)}${reason ? `: ${reason}` : ''}`
}

const RULES: { [Kind in Step['kind']]: StepRule<Kind> } = {
  join,
  group,
  stance,
  initiative,
  round,
  pass,
  ruling,
  attack,
  disengage,
  roll: guidedStep,
  power,
  weaken,
  concede,
}

const NOT_IN_CERTAMEN: Step['kind'][] = ['group', 'attack', 'disengage']

export const playStep = (step: Step, combat: Combat, out: Outcome): void => {
  if (combat.fight.certamen && NOT_IN_CERTAMEN.includes(step.kind))
    throw new Refusal('That has no place in a certamen.')
  RULES[step.kind](step as never, combat, out)
}

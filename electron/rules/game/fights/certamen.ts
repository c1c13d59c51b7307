import type { Outcome } from '#rules/engine/outcome'
import type { Character } from '#rules/engine/state'
import { adjusted, adjustmentsTo, nonZero, term, total } from '#rules/engine/total'
import { characteristic, score, scoreInUse } from '#rules/game/characters/scores'
import { hasTaken, marked } from '#rules/game/characters/traits'
import { pawnsUsed } from '#rules/game/magic/arts'
import { takeVis } from '#rules/game/vis/stores'
import { warp } from '#rules/game/warping/points'
import type { Art } from '#shared/arts'
import type { Characteristic } from '#shared/character'
import { Refusal } from '#shared/refusal'
import type { StepOf } from '#shared/topics/fights'
import type { Term, Total } from '#shared/total'
import { capitalised, counted, folded } from '#shared/words'
import { standingBonus } from './blows'
import {
  ableFighter,
  characterOf,
  type Combat,
  type Fighter,
  type StepRule,
  takeTurn,
  tire,
} from './fighters'
import { allThrown, throwFor, type Thrown } from './throws'

type Role = 'technique' | 'form'
type Blow = 'attack' | 'defence'

const BONUS_A_PAWN = 2
const POINTS_A_LEVEL = 5
const OTHER = { technique: 'form', form: 'technique' } as const

const artOf = ({ fight }: Combat, role: Role): Art => {
  if (!fight.certamen) throw new Refusal('That is done only in a certamen.')
  return fight.certamen[role]
}

const sum = (combat: Combat, who: Character, label: string, trait: Characteristic, subject: string): Total =>
  total(label, [
    ...characteristic(combat, who, trait).terms,
    ...scoreInUse(combat.rules, who, subject, ['certamen', artOf(combat, 'technique'), artOf(combat, 'form')])
      .terms,
  ])

export const certamenInitiative = (combat: Combat, fighter: Fighter): Total =>
  sum(combat, characterOf(combat, fighter), 'Initiative', 'qik', 'Finesse')

/** The Focus of House Tremere doubles the lower of the two Arts. No other Focus counts. */
const focusTerms = (combat: Combat, who: Character, role: Role): Term[] => {
  const { rules } = combat
  const has =
    folded(who.facts.house ?? '') === 'tremere' ||
    marked(rules, who, 'focus').some(({ choice }) => folded(choice ?? '').includes('certamen'))
  const [technique = 0, form = 0] = (['technique', 'form'] as const).map(
    (one) => scoreInUse(rules, who, artOf(combat, one)).value,
  )
  const lower = technique <= form ? 'technique' : 'form'
  return has && role === lower ? [term('Focus in certamen', Math.min(technique, form))] : []
}

const blowOf = (combat: Combat, fighter: Fighter, blow: Blow, role: Role): Total => {
  const who = characterOf(combat, fighter)
  const art = artOf(combat, role)
  const { label, terms } = sum(
    combat,
    who,
    `${capitalised(blow)}: ${art}`,
    blow === 'attack' ? 'pre' : 'per',
    art,
  )
  return total(label, [...terms, ...focusTerms(combat, who, role), ...standingBonus(fighter.stance[blow])])
}

/** Until the GM says otherwise, with the Art that makes the better attack. */
export const attacksWith = (combat: Combat, fighter: Fighter): Role =>
  fighter.arts?.attack ??
  (blowOf(combat, fighter, 'attack', 'form').value > blowOf(combat, fighter, 'attack', 'technique').value
    ? 'form'
    : 'technique')

export const certamenTotals = (
  combat: Combat,
  fighter: Fighter,
): Record<'Attack' | 'Defence' | 'Weakening' | 'Resistance', Total> => {
  const who = characterOf(combat, fighter)
  const role = attacksWith(combat, fighter)
  return {
    Attack: blowOf(combat, fighter, 'attack', role),
    Defence: blowOf(combat, fighter, 'defence', OTHER[role]),
    Weakening: sum(combat, who, 'Weakening Total', 'int', 'Penetration'),
    Resistance: sum(combat, who, 'Resistance Total', 'sta', 'Parma Magica'),
  }
}

/** In each round one Art attacks and the other defends. Answers with the one that attacks. */
const commit = (combat: Combat, fighter: Fighter, attack = attacksWith(combat, fighter)): Role => {
  const { arts } = fighter
  if (arts?.round === combat.round && arts.attack !== attack)
    throw new Refusal(
      `In this round ${characterOf(combat, fighter).name} attacks with ${artOf(combat, arts.attack)}, and defends with ${artOf(combat, OTHER[arts.attack])}.`,
    )
  fighter.arts = { attack, round: combat.round }
  return attack
}

const throwArt = (
  combat: Combat,
  out: Outcome,
  fighter: Fighter,
  { blow, role, effort }: { blow: Blow; role: Role; effort: StepOf<'weaken'>['attacker'] },
): Thrown | null => {
  const { rules } = combat
  const who = characterOf(combat, fighter)
  const art = artOf(combat, role)
  const { pawns = 0, store = who.id } = effort
  const used = pawns && pawnsUsed(rules, who, `${art} vis`, pawns).value
  const line = out.line(who, who.name)
  if (used) {
    const limit = score(rules, who, art)
    if (used > limit) out.warn(who, `${who.name} can use ${counted(limit, 'pawn')} of ${art} in a round.`)
    if (hasTaken(rules, who, 'rigid-magic')) out.warn(who, `With Rigid Magic, ${who.name} cannot use vis.`)
    takeVis(combat, out, store, { art, pawns: used })
    line.details.push(`Spends ${counted(used, 'pawn')} of ${art}`)
  }
  const base = blowOf(combat, fighter, blow, role)
  const situation = { who, subjects: [art], tags: ['certamen', 'stress'] }
  const changes = adjustmentsTo(rules, 'certamen', situation)
  const thrown = throwFor(combat, out, {
    part: blow,
    label: `${who.name}’s ${blow}`,
    base: adjusted(base, [{ label: `${counted(pawns, 'pawn')} of vis`, add: BONUS_A_PAWN * pawns }]),
    situation,
    effort,
    risks: () => nonZero([term('Vis', used)]),
    halvings: changes,
  })
  warp(combat, out, who, thrown?.botches ?? 0, 'Magic', 'botch')
  return thrown
}

const mustGoOn = (combat: Combat): void => {
  artOf(combat, 'form')
  if (combat.defeat)
    throw new Refusal('The certamen is decided. To go on, take back the step that decided it.')
}

export const weaken: StepRule<'weaken'> = (step, combat, out) => {
  mustGoOn(combat)
  const fighter = ableFighter(combat, step.who)
  const rival = [...combat.fighters.values()].find((one) => one !== fighter)
  if (!rival) throw new Refusal('A certamen takes two magi. Add the other.')
  const [who, other] = [characterOf(combat, fighter), characterOf(combat, rival)]
  const attack = commit(combat, fighter, step.attackWith)
  const defence = OTHER[commit(combat, rival, step.defendWith && OTHER[step.defendWith])]
  const [withArt, againstArt] = [artOf(combat, attack), artOf(combat, defence)]
  out.summary = `${who.name} attacks with ${withArt}, and ${other.name} defends with ${againstArt}`
  takeTurn(combat, out, fighter)
  const [blow, parry] = allThrown(
    throwArt(combat, out, fighter, { blow: 'attack', role: attack, effort: step.attacker }),
    throwArt(combat, out, rival, { blow: 'defence', role: defence, effort: step.defender }),
  )
  const advantage = blow.botches ? 0 : blow.sum.value - parry.sum.value
  const { label, terms } = certamenTotals(combat, fighter).Weakening
  const weakening = total(label, [...terms, term('Attack Advantage', advantage)])
  const resistance = certamenTotals(combat, rival).Resistance
  if (advantage > 0) {
    out.line(who).totals.push(weakening)
    out.line(other).totals.push(resistance)
  }
  const past = advantage > 0 ? Math.max(0, weakening.value - resistance.value) : 0
  const levels = step.levels ?? Math.ceil(past / POINTS_A_LEVEL)
  const result = levels ? tire(combat, out, other, levels) : advantage > 0 ? 'resists' : 'holds'
  out.summary = `${who.name}’s ${withArt} ${blow.words} against ${againstArt} ${parry.words}: ${other.name} ${result}`
  blow.finish(advantage > 0)
  parry.finish(advantage <= 0)
}

export const concede: StepRule<'concede'> = ({ who, how }, combat, out) => {
  mustGoOn(combat)
  const { name } = characterOf(combat, ableFighter(combat, who))
  combat.defeat = { loser: who, how }
  out.summary = `${name} ${how === 'surrender' ? 'surrenders' : 'loses concentration'}`
}

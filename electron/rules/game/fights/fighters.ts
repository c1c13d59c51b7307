import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn, isAlive, nameOf } from '#rules/engine/state'
import { fatigueName, fatigueOf, isTireless, setFatigue } from '#rules/game/combat/fatigue'
import { FATIGUE_LEVELS, levelsLost } from '#rules/game/combat/wounds'
import { Refusal } from '#shared/refusal'
import type { Fight, Side, Stance, Step, StepOf, Stranger, Way } from '#shared/topics/fights'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'

/** It is kept on its vanguard. It is trained if it has a leader. */
export interface Group {
  others: readonly string[]
  leader?: string
  bonusTo: 'attack' | 'defence'
}

/** What is true of someone for the length of a fight. Their wounds and Fatigue are in the state. */
export interface Fighter {
  id: string
  side: Side
  stranger?: Stranger
  ways: readonly Way[]
  /** What a Soak that was typed or printed has over the sheet's. */
  soakGiven: number
  stance: Stance
  group?: Group
  initiative?: Total
  /** The further throws that settled a tie. */
  ties: readonly number[]
  acted: boolean
  /** Exerting on defence, until their next turn. */
  exerting: boolean
  /** Since their last turn. */
  attackedBy: readonly string[]
  /** Failed attempts to disengage, since their last attack. */
  attempts: number
  target?: string
  /** Why they have left the fight. */
  gone?: string
  grip?: { by: string; strength: number }
  /** In a certamen: the Art with which they attack, and the last round in which they were held to it. */
  arts?: { attack: 'technique' | 'form'; round: number }
}

/** A fight at one of its steps. Its state is a fork, which also holds the strangers. */
export interface Combat extends Context {
  fight: Omit<Fight, 'steps'>
  fighters: Map<string, Fighter>
  round: number
  /** How a certamen was lost, and whether the victor has cast a spell since. */
  defeat?: { loser: string; how: 'unconscious' | StepOf<'concede'>['how']; spellCast?: boolean }
}

export type StepRule<Kind extends Step['kind']> = (step: StepOf<Kind>, combat: Combat, out: Outcome) => void

export const characterOf = ({ state }: Combat, { id }: Fighter): Character => characterIn(state, id)

export const fighterIn = ({ fighters, state }: Combat, id: string | undefined): Fighter => {
  const fighter = id && fighters.get(id)
  if (!fighter) throw new Refusal(id ? `${nameOf(state, id)} is not in the fight.` : 'Choose a target.')
  return fighter
}

/** Why someone cannot act, if they cannot. */
export const whyDown = (combat: Combat, fighter: Fighter): string | undefined => {
  const who = characterOf(combat, fighter)
  if (!isAlive(who)) return 'Dead'
  if ([...who.wounds.values()].some(({ severity }) => severity === 'incapacitating')) return 'Incapacitated'
  return levelsLost(combat, who) >= FATIGUE_LEVELS.length ? 'Unconscious' : fighter.gone
}

export const ableFighter = (combat: Combat, id: string | undefined): Fighter => {
  const fighter = fighterIn(combat, id)
  const why = whyDown(combat, fighter)
  if (why)
    throw new Refusal(`${characterOf(combat, fighter).name} is out of the fight: ${why.toLowerCase()}.`)
  return fighter
}

/** The vanguard of someone's group, or else they themselves. */
export const vanguardOf = ({ fighters }: Combat, fighter: Fighter): Fighter =>
  [...fighters.values()].find(({ group }) => group?.others.includes(fighter.id)) ?? fighter

/** The vanguard first. */
export const membersOf = (combat: Combat, vanguard: Fighter): Fighter[] => [
  vanguard,
  ...(vanguard.group?.others ?? []).map((id) => fighterIn(combat, id)),
]

export const partyName = (combat: Combat, vanguard: Fighter): string =>
  characterOf(combat, vanguard).name + (vanguard.group ? '’s group' : '')

export const byInitiative = (a: Fighter, b: Fighter): number => {
  const [first, second] = [a, b].map(({ initiative, ties }) => [initiative?.value ?? -999, ...ties])
  return first?.map((value, place) => (second?.[place] ?? value) - value).find(Boolean) ?? 0
}

/** Each party by its vanguard, in the order in which they joined. */
export const partiesOf = ({ fighters }: Combat): Fighter[] => {
  const following = new Set([...fighters.values()].flatMap(({ group }) => group?.others ?? []))
  return [...fighters.values()].filter(({ id }) => !following.has(id))
}

/** Those that can still act, in the order of Initiative. */
export const inOrder = (combat: Combat): Fighter[] =>
  partiesOf(combat)
    .filter((party) => !whyDown(combat, party))
    .sort(byInitiative)

/** Any party may act before its place, as one that has delayed acts after it. */
export const takeTurn = (combat: Combat, out: Outcome, vanguard: Fighter): void => {
  if (vanguard.acted) out.warn(null, `${partyName(combat, vanguard)} has already acted in this round.`)
  for (const one of membersOf(combat, vanguard))
    Object.assign(one, { acted: true, exerting: false, attackedBy: [] })
}

export const nextRound = (combat: Combat): void => {
  combat.round++
  for (const one of combat.fighters.values()) one.acted = false
}

/** Takes short-term levels, or gives levels back. Answers with what it comes to. */
export const tire = (combat: Combat, out: Outcome, who: Character, levels: number): string => {
  if (isTireless(who)) return 'does not tire'
  const before = fatigueOf(combat, who)
  // A step may tire someone twice, and the state does not have the first time yet.
  const sofar = out.effects.findLast(
    (one) => one.op === 'hold' && one.who === who.id && one.put.list === 'fatigue',
  )
  const lost = Math.max(0, (sofar?.op === 'hold' ? Number(sofar.put.value) : before.lost) + levels)
  setFatigue(combat, out, who, { ...before, lost })
  const hours = lost - FATIGUE_LEVELS.length
  const longer = hours > 0 ? `, for ${counted(hours, 'hour')} longer` : ''
  return `${levels < 0 ? 'regains' : 'loses'} ${counted(Math.abs(levels), 'Fatigue level')} (${fatigueName(lost)}${longer})`
}

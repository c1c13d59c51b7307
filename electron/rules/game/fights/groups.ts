import type { Outcome } from '#rules/engine/outcome'
import { adjusted, term, total } from '#rules/engine/total'
import { scoreInUse } from '#rules/game/characters/scores'
import { soakOf } from '#rules/game/combat/combat'
import { Refusal } from '#shared/refusal'
import type { Term, Total } from '#shared/total'
import { capitalised, listed } from '#shared/words'
import { inHand } from './arms'
import {
  ableFighter,
  characterOf,
  type Combat,
  type Fighter,
  fighterIn,
  membersOf,
  partyName,
  type StepRule,
  whyDown,
} from './fighters'

const MOST_IN_A_GROUP = 6
/** Each combat total of a group's members must lie within so many points. */
const SPREAD = 5
const BONUS_PER_LEADERSHIP = 3

const leadership = (combat: Combat, id: string): number =>
  scoreInUse(combat.rules, characterOf(combat, fighterIn(combat, id)), 'Leadership', [
    'combat',
    'in combat',
    'grogs',
  ]).value

/** What the others add to the vanguard's total. A group too large for its leader counts as untrained. */
export const groupBonus = (combat: Combat, vanguard: Fighter): Total | null => {
  const [, ...others] = membersOf(combat, vanguard)
  const score = vanguard.group?.leader ? leadership(combat, vanguard.group.leader) : 0
  if (others.length >= score) return null
  const skills = others.map((one) => term(characterOf(combat, one).name, inHand(combat, one).skill))
  return adjusted(total('Bonus of a trained group', skills), [
    { label: `Three times Leadership ${score}`, max: BONUS_PER_LEADERSHIP * score },
  ])
}

export const groupTerms = (combat: Combat, vanguard: Fighter, to: 'attack' | 'defence'): Term[] => {
  const bonus = vanguard.group?.bonusTo === to && groupBonus(combat, vanguard)
  return bonus ? [term('Trained group', bonus.value)] : []
}

/** A group without its vanguard or its leader falls apart. */
const keepOnly = (combat: Combat, stays: (fighter: Fighter) => boolean): Fighter[] =>
  [...combat.fighters.values()].filter((vanguard) => {
    const { group } = vanguard
    if (!group) return false
    const others = group.others.filter((id) => stays(fighterIn(combat, id)))
    const holds = stays(vanguard) && (!group.leader || stays(fighterIn(combat, group.leader)))
    vanguard.group = holds && others.length ? { ...group, others } : undefined
    return !holds && others.length > 0
  })

/** Takes the fallen out of their groups, and answers with the vanguards whose groups have split. */
export const closeRanks = (combat: Combat): Fighter[] => keepOnly(combat, (one) => !whyDown(combat, one))

const warnOfSpread = (combat: Combat, out: Outcome, members: readonly Fighter[]): void => {
  const rows = members.map((one) => ({
    ...inHand(combat, one),
    soak: soakOf(combat, characterOf(combat, one)),
  }))
  const apart = (['initiative', 'attack', 'defence', 'damage', 'soak'] as const).filter((which) => {
    const values = rows.flatMap((row) => row[which]?.value ?? [])
    return Math.max(...values) - Math.min(...values) > SPREAD
  })
  if (apart.length)
    out.warn(null, `They are more than ${SPREAD} points apart in ${listed(apart.map(capitalised))}.`)
}

export const group: StepRule<'group'> = ({ who, members: ids, leader, bonusTo }, combat, out) => {
  const vanguard = ableFighter(combat, who)
  const others = [...new Set([...ids, ...(leader && ids.length ? [leader] : [])])].filter((id) => id !== who)
  const members = [vanguard, ...others.map((id) => ableFighter(combat, id))]
  if (members.some(({ side }) => side !== vanguard.side))
    throw new Refusal('The members of a group are all on one side.')
  const { name } = characterOf(combat, vanguard)
  keepOnly(combat, (one) => !members.includes(one))
  out.summary = `${name} fights alone`
  if (!others.length) return
  vanguard.group = { others, leader, bonusTo }
  const { initiative, ties, acted } = vanguard
  for (const one of members) Object.assign(one, { initiative, ties, acted })
  const names = listed(members.map((one) => characterOf(combat, one).name))
  const bonus = groupBonus(combat, vanguard)
  out.summary = `${names} form ${bonus ? 'a trained' : 'an untrained'} group, with ${name} as its vanguard`
  if (bonus) out.line(null).totals.push(bonus)
  if (members.length > MOST_IN_A_GROUP) out.warn(null, `A group has at most ${MOST_IN_A_GROUP} members.`)
  if (leader && !bonus)
    out.warn(null, `Leadership ${leadership(combat, leader)} is too little for ${members.length}.`)
  warnOfSpread(combat, out, members)
}

/** Halves a group. The half that has the leader stays trained. */
export const split = (combat: Combat, vanguard: Fighter): string => {
  const { group } = vanguard
  const members = membersOf(combat, vanguard)
  const middle = Math.ceil(members.length / 2)
  const halves = [members.slice(0, middle), members.slice(middle)].flatMap((half) => {
    const [first, ...others] = half
    if (!first || !group) return []
    const leader = half.find(({ id }) => id === group.leader)?.id
    first.group = others.length ? { ...group, leader, others: others.map(({ id }) => id) } : undefined
    return partyName(combat, first)
  })
  return `they are split into ${listed(halves)}`
}

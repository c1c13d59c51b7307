import type { EventRule } from '#rules/engine/rule'
import { characterIn, tally } from '#rules/engine/state'
import type { ClosingStep, Hooks } from '#rules/engine/topic'
import { keepLab } from '#rules/game/laboratory/lab-changes'
import { figuresOf, labOf, labUpkeeps } from '#rules/game/laboratory/labs'
import { TREASURY } from '#shared/covenant-finances'
import { withEdit } from '#shared/edits'
import type { Lab } from '#shared/lab'
import { Refusal } from '#shared/refusal'
import { counted, signed } from '#shared/words'
import { pay } from './accounts'
import { FINANCES } from './figures'
import { householdOf } from './household'
import { labCost, labPoints } from './spending'

/** The one Flaw that lowers Upkeep and may be taken again and again. */
const SHORTAGE = 'Missing Ingredients'

/** Building a laboratory, or raising its Upkeep, is paid from the treasury. Describing one for the first time is not. */
export const payForLabs: Hooks['after'] = (input, { state, rules }, out) => {
  if (!['buildLab', 'improveLab', 'lab'].includes(input.kind) || !householdOf(state)) return
  const points = (lab: Lab): number => labPoints(figuresOf(lab, rules).scores.upkeep.value)
  const rises = out.effects.map((effect) => {
    if (effect.op === 'edit' && effect.list === 'labs') {
      const before = state.labs.get(effect.key)
      return before ? points(withEdit(before, effect)) - points(before) : 0
    }
    if (effect.op !== 'register' || effect.put.list !== 'labs' || !effect.put.value) return 0
    const before = state.labs.get(effect.put.key)
    if (!before && input.kind === 'lab') return 0
    return points(effect.put.value) - (before ? points(before) : input.kind === 'buildLab' ? 0 : labPoints(0))
  })
  const cost = Math.max(0, ...rises) / FINANCES.labPointsBuiltPerPound
  if (!cost) return
  out.summary += `, for ${counted(cost, 'pound')}`
  out.lines[0]?.details.push(`${counted(cost, 'pound')} from the treasury`)
  pay(state, out, -cost)
}

export const labNeglect: EventRule<'labNeglect'> = (input, context, out) => {
  const { state, rules } = context
  const { id = null, lab } = input.who
    ? labOf(state, characterIn(state, input.who))
    : { id: input.lab, lab: state.labs.get(input.lab ?? '') }
  if (!lab) throw new Refusal('That laboratory is not there in that season.')
  const neglected = { ...lab, traits: [...lab.traits, { name: SHORTAGE, points: [] }] }
  const owner = state.characters.get(lab.owner ?? '') ?? null
  out.summary = `${lab.name} goes unpaid, and its Upkeep drops to ${signed(figuresOf(neglected, rules).scores.upkeep.value)}`
  out.line(owner, 'Unpaid Upkeep').details.push(SHORTAGE)
  out.news.push(`${out.summary}.`)
  out.warn(owner, `${lab.name} gains ${SHORTAGE}. Choose its Arts, or put another Flaw in its place.`)
  keepLab(context, out, owner, id, neglected)
}

/** A year that ends in debt has left laboratories unpaid: the dearest first, as far as the debt goes. */
export const neglectStep: ClosingStep = function* ({ state, rules }) {
  const household = householdOf(state)
  let debt = -tally(state, TREASURY)
  if (!household || debt <= 0) return
  for (const { id, owner, name, upkeep, use = household.labUse } of labUpkeeps(state, rules).sort(
    (a, b) => b.upkeep - a.upkeep,
  )) {
    if (debt <= 0 || upkeep <= FINANCES.leastUpkeep) return
    debt -= labCost(upkeep, use)
    yield {
      key: `labNeglect:${id ?? owner}`,
      name,
      input: { kind: 'labNeglect', ...(id ? { lab: id } : { who: owner }) },
    }
  }
}

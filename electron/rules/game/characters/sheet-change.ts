import type { EventRule } from '#rules/engine/rule'
import { blankCharacter, characterIn, count, nameOf, xpIn } from '#rules/engine/state'
import { Counter, FactName, Facts } from '#shared/character'
import { fieldsOf } from '#shared/fields'
import { counted } from '#shared/words'
import { counterName } from './sheet-draft'

const factName = (fact: FactName): string => fieldsOf(Facts).find(({ key }) => key === fact)?.label ?? 'Fate'

export const sheetChange: EventRule<'sheet'> = (input, { state, season }, out) => {
  const who = input.arrives
    ? blankCharacter(input.who, nameOf(state, input.who), season)
    : characterIn(state, input.who)
  const { set, unset, reason } = input
  const line = out.line(who, input.arrives ? 'Opening sheet' : reason || 'Sheet corrected')
  out.summary = input.arrives
    ? `${who.name} joins the saga`
    : `${who.name}’s sheet is changed${reason ? `: ${reason}` : ''}`
  if (input.arrives) out.effects.push({ op: 'arrive', who: who.id })
  const facts = [...FactName.options.filter((fact) => fact in set), ...unset]
  if (facts.length) out.effects.push({ op: 'facts', who: who.id, set, ...(unset.length ? { unset } : {}) })
  const changed: string[] = []
  for (const counter of Counter.options) {
    const target = input.counts[counter]
    if (target === undefined || target === count(who, counter)) continue
    out.count(who, counter, target - count(who, counter))
    changed.push(`${counterName(counter)} ${count(who, counter)} → ${target}`)
  }
  for (const { subject, xp } of input.xp) {
    out.effects.push({ op: 'xp', who: who.id, subject, by: xp - xpIn(who, subject) })
    changed.push(`${subject} ${xpIn(who, subject)} → ${counted(xp, 'xp', 'xp')}`)
  }
  for (const put of input.puts) {
    out.hold(who, put)
    if (put.list === 'traits' || put.list === 'spells' || put.list === 'powers')
      changed.push(put.value ? put.value.name : `no longer ${who[put.list].get(put.key)?.name}`)
    else if (put.list === 'personality') changed.push(put.key)
  }
  if (!input.arrives) line.details.push(...facts.map(factName), ...changed)
}

import type { SheetChange } from '#shared/events'
import { editOf, withEdit } from '#shared/edits'
import type { EventRule } from '#rules/engine/rule'
import { blankCharacter, type Character, characterIn, count, nameOf, xpIn } from '#rules/engine/state'
import { Counter, FactName, Facts } from '#shared/character'
import { fieldsOf } from '#shared/fields'
import { counted, signed } from '#shared/words'
import { counterName } from './sheet-draft'

const factName = (fact: FactName): string => fieldsOf(Facts).find(({ key }) => key === fact)?.label ?? 'Fate'

type Put = SheetChange['puts'][number]

/** A change to a Virtue, spell or power is made to the one that is held, and to none if it is gone. */
const asItStands = (who: Character, put: Put, was?: Record<string, unknown>): Put[] => {
  if (!was || !put.value) return [put]
  const held: unknown = who[put.list].get(put.key)
  return held ? [{ ...put, value: withEdit(held, editOf(put.value as object, was)) } as Put] : []
}

export const sheetChange: EventRule<'sheet'> = (input, { state, season }, out) => {
  const who = input.arrives
    ? blankCharacter(input.who, nameOf(state, input.who), season)
    : characterIn(state, input.who)
  const { set, unset, adds, reason } = input
  const line = out.line(who, input.arrives ? 'Opening sheet' : reason || 'Sheet corrected')
  out.summary = input.arrives
    ? `${who.name} joins the saga`
    : `${who.name}’s sheet is changed${reason ? `: ${reason}` : ''}`
  if (input.arrives) out.effects.push({ op: 'arrive', who: who.id })
  const facts = [...FactName.options.filter((fact) => fact in set), ...unset]
  if (facts.length) out.effects.push({ op: 'facts', who: who.id, set, ...(unset.length ? { unset } : {}) })
  const changed: string[] = []
  for (const counter of Counter.options) {
    const [given, had] = [input.counts[counter], count(who, counter)]
    const by = given === undefined ? 0 : adds ? given : given - had
    out.count(who, counter, by)
    if (by) changed.push(`${counterName(counter)} ${adds ? signed(by) : `${had} → ${given}`}`)
  }
  for (const { subject, xp } of input.xp) {
    const had = xpIn(who, subject)
    out.effects.push({ op: 'xp', who: who.id, subject, by: adds ? xp : xp - had })
    changed.push(`${subject} ${adds ? `${signed(xp)} xp` : `${had} → ${counted(xp, 'xp', 'xp')}`}`)
  }
  for (const put of input.puts.flatMap((one) =>
    asItStands(who, one, input.was?.[`${one.list}/${one.key}`]),
  )) {
    out.hold(who, put)
    if (put.list === 'traits' || put.list === 'spells' || put.list === 'powers')
      changed.push(put.value ? put.value.name : `no longer ${who[put.list].get(put.key)?.name}`)
    else if (put.list === 'personality') changed.push(put.key)
  }
  if (!input.arrives) line.details.push(...facts.map(factName), ...changed)
}

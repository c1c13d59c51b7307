import { HOUSE_RULES } from '#rules/assemble'
import { ownKindOf } from '#rules/house-rules/own/index'
import type { Parsed } from '#shared/contract/index'
import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import { parsed } from '../parse'
import type { Saga } from '../saga'
import { historyOf } from './list'

/** Records the switches, and answers with what Undo calls them. */
export const switchRules = (
  saga: Saga,
  { settings, at: season = saga.info.current, ...named }: Parsed<'rules.switch'>,
): string => {
  const { edition, nextId } = saga.info
  const on = HOUSE_RULES.ids(named.on, ({ optional, notIn }) => !optional && !notIn?.[edition]).map((id) =>
    ownKindOf(id) && !/\d$/.test(id) ? `${id}-${nextId}` : id,
  )
  const off = HOUSE_RULES.ids(named.off, () => true)
  const needy = on.filter((id) => (HOUSE_RULES.published.get(id)?.needs ?? '') in (settings ?? {}))
  const [owner, another] = on.length === 1 ? on : needy
  const settingsOf = (rule: string): typeof settings => (rule === owner ? settings : undefined)
  if (settings && (!owner || another)) throw new Refusal('Settings belong to one rule at a time.')
  const inForce = saga.at(season).state.rules
  // "The pack, but not this rule of it" is both named.
  const repealed = off.filter((rule) => inForce.has(rule))
  const adopted = on.filter((rule) => !off.includes(rule) && (settingsOf(rule) || !inForce.has(rule)))
  const titles = [...adopted, ...repealed].map((rule) =>
    HOUSE_RULES.titleOf(rule, settingsOf(rule) ?? inForce.get(rule)),
  )
  for (const rule of repealed) saga.record({ kind: 'rule', rule, on: false, settings: {} }, { season })
  for (const rule of adopted) {
    const given = settingsOf(rule) ?? (ownKindOf(rule) && historyOf(saga).get(rule)?.settings) ?? {}
    saga.record(
      { kind: 'rule', rule, on: true, settings: parsed(HOUSE_RULES.named(rule).settings, given) },
      { season },
    )
  }
  const what = titles.length === 1 ? titles.join() : counted(titles.length, 'house rule')
  return `switch ${what}${!repealed.length ? ' on' : !adopted.length ? ' off' : ''}`
}

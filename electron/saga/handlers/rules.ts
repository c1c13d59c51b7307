import { randomUUID } from 'node:crypto'
import { spellIn } from '#rules/activities/invent'
import { abilityNames, itemsOf, spellsOffered } from '#rules/catalogue/own'
import { RULE_FEATURES } from '#rules/features'
import { spellKey } from '#rules/spells'
import { mustRoll, Thrower } from '#rules/dice'
import { HOUSE_RULES, houseRuleNamed, ruleIds, rulesetFor } from '#rules/house-rules/index'
import { inOrder } from '#rules/roster'
import { isAlive } from '#rules/state'
import { isArt } from '#shared/arts'
import { ItemKind } from '#shared/catalogue'
import type { Parsed } from '#shared/contract/index'
import type { rules, RuleView } from '#shared/contract/rules'
import { fieldsOf } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import { alphabetical, counted } from '#shared/words'
import { parsed } from '../parse'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import { type Done, done, type Handlers } from './handler'
import { booksIn, storesIn } from './journal'

export const switchRules = (
  saga: Saga,
  { settings, at: season = saga.info.current, ...named }: Parsed<'rules.switch'>,
): Done => {
  const [on, off] = [ruleIds(named.on), ruleIds(named.off)]
  if (settings && on.length !== 1) throw new Refusal('Settings belong to one rule at a time.')
  const inForce = saga.at(season).state.rules
  // "The pack, but not this rule of it" is both named.
  const repealed = off.filter((rule) => inForce.has(rule))
  const adopted = on.filter((rule) => !off.includes(rule) && (settings || !inForce.has(rule)))
  for (const rule of repealed) saga.record({ kind: 'rule', rule, on: false, settings: {} }, { season })
  for (const rule of adopted)
    saga.record(
      { kind: 'rule', rule, on: true, settings: parsed(houseRuleNamed(rule).settings, settings ?? {}) },
      { season },
    )
  const [first, ...more] = [...adopted, ...repealed]
  const what = first && !more.length ? houseRuleNamed(first).title : counted(more.length + 1, 'house rule')
  return done(`switch ${what}${!repealed.length ? ' on' : !adopted.length ? ' off' : ''}`)
}

const historyOf = (saga: Saga | null, rule: string): RuleView['history'] =>
  (saga?.journal.heads ?? [])
    .filter(({ kind }) => kind === 'rule')
    .flatMap(({ season, effects }) =>
      effects.flatMap((effect) =>
        effect.op === 'register' && effect.put.key === rule
          ? [{ season, on: effect.put.value !== null }]
          : [],
      ),
    )

export const ruleHandlers: Handlers<typeof rules> = {
  'rules.list': ({ opened }, { at }) => {
    const inForce = opened?.at(at).state.rules
    return [...HOUSE_RULES].map(([id, { title, summary, settings, asks, pack }]) => ({
      id,
      title,
      summary,
      pack: { id: pack.id, title: pack.title, credit: pack.credit },
      on: inForce?.has(id) ?? false,
      fields: fieldsOf(settings),
      settings: settings.parse(inForce?.get(id) ?? {}),
      asks: asks ?? null,
      history: historyOf(opened, id),
    }))
  },
  'rules.switch': switchRules,
  'rules.choices': (saga, { at }) => {
    const moment = viewAt(saga, at)
    const { state } = moment
    const everyone = inOrder(state.characters.values())
    const books = booksIn(state)
    const known = everyone.flatMap(({ xp }) => [...xp.keys()]).filter((subject) => !isArt(subject))
    const spells = [
      ...spellsOffered(moment),
      ...everyone.flatMap((who) => [...who.spells.values()]),
      ...books.flatMap((book) => spellIn(book) ?? []),
    ]
    return {
      people: everyone
        .filter((who) => isAlive(who) || who.facts.died === at)
        .map(({ id, name }) => ({ id, name })),
      books,
      stores: storesIn(state),
      abilities: [...new Set([...abilityNames(moment), ...known])].sort(alphabetical),
      spells: [...new Map(spells.map(({ focus, ...spell }) => [spellKey(spell), spell])).values()],
    }
  },
  'rules.options': (saga, { from, at }) => {
    const moment = viewAt(saga, at)
    const list = RULE_FEATURES.map(({ lists }) => lists?.[from]).find(Boolean)
    if (list) return list(moment)
    return itemsOf(moment.state, parsed(ItemKind, from), moment.rules).map(({ name, line }) => ({
      value: name,
      label: name,
      detail: line,
    }))
  },
  'rules.traits': (saga) => {
    const { state, rules } = saga.at()
    return itemsOf(state, 'traits', rules).map(({ name, kind, sizes }) => ({
      name,
      kind,
      size: sizes.at(-1),
    }))
  },
  'dice.roll': (_session, { kind, faces, rules: named, seed = randomUUID() }) => {
    const ruleset = rulesetFor(5, new Map(ruleIds(named).map((id) => [id, {}])))
    const dice = new Thrower(faces && { die: faces }, seed)
    const { die } = mustRoll({ rules: ruleset, dice }, { purpose: 'die', label: `A ${kind} die`, kind })
    return { faces: dice.used.die ?? [], value: die.value, total: die }
  },
}

import { randomUUID } from 'node:crypto'
import { spellIn } from '#rules/activities/invent'
import { abilityNames, itemsOf, spellsOffered } from '#rules/catalogue/own'
import { RULE_FEATURES } from '#rules/features'
import { spellKey } from '#rules/spells'
import { mustRoll, Thrower } from '#rules/dice'
import { ruleIds, rulesetFor } from '#rules/house-rules/index'
import { inOrder } from '#rules/roster'
import { isAlive } from '#rules/state'
import { isArt } from '#shared/arts'
import { ItemKind } from '#shared/catalogue'
import type { rules } from '#shared/contract/rules'
import { alphabetical } from '#shared/words'
import { parsed } from '../parse'
import { viewAt } from '../run'
import type { Handlers } from './handler'
import { booksIn, storesIn } from './journal'

export const ruleHandlers: Handlers<typeof rules> = {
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

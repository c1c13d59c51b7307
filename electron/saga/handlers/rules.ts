import { GAME, HOUSE_RULES, rulesetFor } from '#rules/assemble'
import { abilityNames, spellsOffered } from '#rules/catalogue/offered'
import { DiceRoller, mustRoll } from '#rules/engine/dice'
import { isAlive } from '#rules/engine/state'
import { inOrder } from '#rules/game/characters/roster'
import { spellKey } from '#rules/game/characters/spells'
import { workingVirtues } from '#rules/game/characters/traits'
import { spellIn } from '#rules/game/laboratory/invent'
import { isArt } from '#shared/arts'
import { ItemKind } from '#shared/catalogue'
import type { rules } from '#shared/contract/rules'
import { itemOption } from '#shared/options'
import { newSeed } from '#shared/seed'
import { alphabetical } from '#shared/words'
import { parsed } from '../parse'
import { viewAt } from '../run'
import type { Handlers } from './handler'
import { booksIn, storesIn } from './journal'

export const ruleHandlers: Handlers<typeof rules> = {
  'rules.choices': (saga, { at }) => {
    const world = viewAt(saga, at)
    const { state } = world
    const everyone = inOrder(state.characters.values())
    const books = booksIn(state)
    const known = everyone
      .flatMap(({ xp }) => [...xp.keys()].filter((name) => xp.get(name)))
      .filter((subject) => !isArt(subject))
    const spells = [
      ...spellsOffered(world),
      ...everyone.flatMap((who) => [...who.spells.values()]),
      ...books.flatMap((book) => spellIn(book) ?? []),
    ]
    const printedIn = new Map(world.rules.catalogue.all('spells').map(({ name, book }) => [name, book]))
    return {
      people: everyone
        .filter((who) => isAlive(who) || who.facts.died === at)
        .map((who) => ({ id: who.id, name: who.name, virtues: workingVirtues(world.rules, who) })),
      books,
      stores: storesIn(state),
      rules: [...state.rules.keys()].map((id) => id.replace(/^.*\./, '')),
      abilities: [...new Set([...abilityNames(world), ...known])].sort(alphabetical),
      spells: [...new Map(spells.map(({ focus, ...spell }) => [spellKey(spell), spell])).values()].map(
        (spell) => ({ ...spell, book: printedIn.get(spell.name) }),
      ),
    }
  },
  'rules.options': (saga, { from, at }) => {
    const world = viewAt(saga, at)
    const list = GAME.topics.map(({ lists }) => lists?.[from]).find(Boolean)
    if (list) return list(world)
    return world.rules.catalogue.items(parsed(ItemKind, from)).map((item) => itemOption(item, item.line))
  },
  'rules.unknownTraits': (saga, { names, at }) => {
    const { catalogue } = saga.at(at).rules
    return names.map((name) => (catalogue.traitNamed(name) ? null : catalogue.likelyTraits(name)))
  },
  'rules.traits': (saga) => {
    const { rules } = saga.at()
    return rules.catalogue.items('traits').map(({ name, kind, sizes, asks, type, book }) => ({
      name,
      kind,
      type,
      book,
      size: sizes.at(-1),
      ...(asks && { asks }),
    }))
  },
  'dice.roll': (_session, { kind, faces, rules: named, seed = newSeed() }) => {
    const ruleset = rulesetFor(5, new Map(HOUSE_RULES.ids(named).map((id) => [id, {}])))
    const dice = new DiceRoller(faces && { die: faces }, seed)
    const { die } = mustRoll({ rules: ruleset, dice }, { purpose: 'die', label: `A ${kind} die`, kind })
    return { faces: dice.used.die ?? [], value: die.value, total: die }
  },
}

import type { World } from '#rules/engine/ruleset'
import { oncePer } from '#shared/once'
import { Spell } from '#shared/spell'
import { ABILITY_NAMES } from './abilities'
import { BOOKS } from './index'

/** The Abilities that can go on a sheet as they are named. */
export const abilityNames = ({ rules }: World): string[] => {
  const names = rules.catalogue.items('abilities').map(({ name }) => name)
  const usualChoices = ABILITY_NAMES.filter(
    (name) => !BOOKS.items('abilities').some((item) => item.name === name),
  )
  return [
    ...new Set([
      ...names.filter((name) => !name.includes('(')),
      ...usualChoices.map((name) => rules.procedures.abilityFor(name)),
    ]),
  ]
}

const LEAST_GENERAL = 5
const PARSED = new WeakMap<object, Spell[]>()

/** The catalogue's spells as a sheet takes them. A General spell is offered at the first magnitude. */
export const spellsOffered = ({ rules }: World): Spell[] => {
  const items = rules.catalogue.items('spells')
  const parse = (): Spell[] =>
    items.map((item) => Spell.parse({ ...item, level: item.level ?? LEAST_GENERAL }))
  return [...oncePer(PARSED, items, parse)]
}

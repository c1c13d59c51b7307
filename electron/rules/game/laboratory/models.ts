import type { Ruleset, World } from '#rules/engine/ruleset'
import type { SpellItem } from '#shared/catalogue'
import type { SpellModel } from '#shared/contract/laboratory'
import type { Printed } from '#shared/rulebooks'
import type { Design } from '#shared/spell'
import { designSpell } from './design'

export const designOf = ({ base, ward, size, forRequisites, complexity }: SpellItem): Design | undefined =>
  base === undefined ? undefined : { base, ward, size, requisites: forRequisites, other: complexity }

/** It keeps its printed level: a design that comes to another, by a slip or under a house rule, is left out. */
const modelOf = (rules: Ruleset, item: SpellItem & Printed): SpellModel => {
  const { name, technique, form, level, requisites, range, duration, target, ritual, book } = item
  const spell = { name, technique, form, level, requisites, range, duration, target, ritual, book }
  const design = designOf(item)
  return design && designSpell(rules, { ...spell, design }).level?.value === level
    ? { ...spell, design }
    : spell
}

/** The spells from which a design can start, by name. */
export const spellModels = ({ state, rules }: World): SpellModel[] => {
  const known = [...state.characters.values()].flatMap(({ spells }) =>
    [...spells.values()].map(({ focus, ...spell }) => spell),
  )
  const listed = rules.catalogue.items('spells').map((item) => modelOf(rules, item))
  return [...new Map([...known, ...listed].map((spell) => [spell.name, spell])).values()]
}

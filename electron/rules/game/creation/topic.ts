import { AbilityType, ITEM_KIND_NAMES, ItemKind } from '#shared/catalogue'
import { TOTAL_NAMES } from '#shared/total-names'
import { itemsOf, ownItems } from '#rules/catalogue/own'
import type { Topic } from '#rules/engine/topic'
import { MASTERY, typeGroup } from './groups'
import { ownTerms } from './own-traits'
import { powerBlock } from './powers'

export const creation = {
  adjust: ({ state }) => ownTerms(state),
  blocks: (world, who) => [powerBlock(world, who)],
  findable: ({ state }) =>
    ItemKind.options.flatMap((kind) =>
      ownItems(state, kind).map(({ name, line }) => ({
        kind: 'Catalogue',
        title: name,
        detail: ITEM_KIND_NAMES[kind],
        words: line,
        to: `/characters/catalogue?find=${encodeURIComponent(name)}`,
      })),
    ),
  lists: {
    totals: () => Object.entries(TOTAL_NAMES).map(([value, label]) => ({ value, label })),
    abilityGroups: ({ state, rules }) =>
      [
        ...AbilityType.options.map(typeGroup),
        MASTERY,
        ...itemsOf(state, 'abilities', rules).map(({ name }) => name),
      ].map((name) => ({ value: name, label: name })),
  },
} satisfies Topic

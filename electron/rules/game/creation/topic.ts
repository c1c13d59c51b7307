import { ownItems } from '#rules/catalogue/own'
import { idOf } from '#rules/catalogue/trait-entry'
import type { Topic } from '#rules/engine/topic'
import { AbilityType, ITEM_KIND_NAMES } from '#shared/catalogue'
import { TOTAL_NAMES } from '#shared/total-names'
import { followTraits } from './brought'
import { MASTERY, typeGroup } from './groups'
import { powerBlock } from './powers'

export const creation = {
  after: followTraits,
  blocks: (world, who) => [powerBlock(world, who)],
  findable: ({ state, season }) =>
    [...ownItems(state, season).values()].map(({ kind, item: { name, line } }) => ({
      kind: 'Catalogue',
      title: name,
      detail: ITEM_KIND_NAMES[kind],
      words: line,
      to: `/characters/catalogue?find=${encodeURIComponent(name)}`,
    })),
  lists: {
    printedTraits: ({ rules }) =>
      rules.catalogue
        .items('traits')
        .flatMap((entry) =>
          entry.like && entry.like !== idOf(entry) ? [] : { value: idOf(entry), label: entry.name },
        ),
    totals: () => Object.entries(TOTAL_NAMES).map(([value, label]) => ({ value, label })),
    abilityGroups: ({ rules }) =>
      [
        ...AbilityType.options.map(typeGroup),
        MASTERY,
        ...rules.catalogue.items('abilities').map(({ name }) => name),
      ].map((name) => ({ value: name, label: name })),
  },
} satisfies Topic

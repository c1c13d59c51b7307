import { yearOf } from '#shared/season'
import { taken } from './traits'
import type { Topic } from '#rules/engine/topic'
import { award, birth, death, retirement } from './events'
import { sheetChange } from './sheet-change'
import { confidencePoints, masteryAbilities, reputation } from './standing'

export const characters = {
  events: {
    sheet: sheetChange,
    award,
    death,
    birth,
    retirement,
    reputation,
    confidencePoints,
    masteryAbilities,
  },
  adjust: ({ season }) => ({
    freeSeasons: ({ who, rules }) =>
      (who ? taken(rules, who, 'fluctuating-fortune') : []).map(({ name }) => ({
        label: name,
        add: yearOf(season) % 2 ? -1 : 1,
      })),
  }),
  /** However a Virtue or Flaw is gained, its name is read here, once. */
  after(_input, { rules }, out) {
    for (const effect of out.effects)
      if (effect.op === 'hold' && effect.put.list === 'traits' && effect.put.value)
        effect.put = { ...effect.put, value: rules.catalogue.identified(effect.put.value) }
  },
} satisfies Topic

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
} satisfies Topic

import type { RuleFeature } from '../feature'
import { figuresIn } from '../house-rules/own/figure'

export const workshop = {
  blocks: (moment, who) => moment.rules.variants.flatMap(({ blocks }) => blocks?.(moment, who) ?? []),
  notices: (moment) => moment.rules.variants.flatMap(({ notices }) => notices?.(moment) ?? []),
  closingSteps: [
    function* ofVariants(moment) {
      for (const step of moment.rules.variants.flatMap(({ closingSteps = [] }) => closingSteps))
        yield* step(moment)
    },
  ],
  lists: { figures: ({ rules }) => figuresIn(rules.tables) },
} satisfies RuleFeature

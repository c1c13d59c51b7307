import { alphabetical } from '#shared/words'
import type { RuleFeature } from '../../feature'
import { onStage } from '../../state'
import { confidenceScore } from './confidence'
import { passion } from './passions'
import { spanEnds } from './spans'

export const malinbois = {
  events: { spanEnds, confidenceScore, passion },
  lists: {
    passions: ({ state }) =>
      [...new Set(onStage(state).flatMap((who) => [...who.passions.values()].map(({ name }) => name)))]
        .sort(alphabetical)
        .map((name) => ({ value: name, label: name })),
  },
} satisfies RuleFeature

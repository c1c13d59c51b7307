import { alphabetical } from '#shared/words'
import type { Topic } from '#rules/engine/topic'
import { onStage } from '#rules/engine/state'
import { confidenceScore } from './confidence'
import { passion } from './passions'
import { spanEnds } from './spans'

export const malinboisTopic = {
  events: { spanEnds, confidenceScore, passion },
  lists: {
    passions: ({ state }) =>
      [...new Set(onStage(state).flatMap((who) => [...who.passions.values()].map(({ name }) => name)))]
        .sort(alphabetical)
        .map((name) => ({ value: name, label: name })),
  },
} satisfies Topic

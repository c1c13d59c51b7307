import type { Topic } from '#rules/engine/topic'
import { UNDER_WAY } from '#shared/topics/fights'
import { fight } from './fight'

export const fights = {
  events: { fight },
  notices: ({ state }) => {
    const title = state.undated('fights').get(UNDER_WAY)?.fight.title
    return title ? [{ text: `“${title}” is under way, and not on the sheets yet.`, to: '/dice/fight' }] : []
  },
} satisfies Topic

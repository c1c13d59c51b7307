import type { Topic } from '#rules/engine/topic'
import { other } from '#rules/game/study/other'
import { mended } from './mended'

export const seasons = { activities: { other }, events: { mended } } satisfies Topic

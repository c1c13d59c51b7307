import type { Topic } from '#rules/engine/topic'
import { other } from '#rules/game/study/other'
import { mended } from './mended'
import { waiver } from './waiver'

export const seasons = { activities: { other }, events: { mended, waiver } } satisfies Topic

import type { Topic } from '#rules/engine/topic'
import { adventure } from './adventure'
import { teach, train } from './lessons'
import { practice, work, worship } from './own-efforts'

export const study = { activities: { teach, train, practice, work, worship, adventure } } satisfies Topic

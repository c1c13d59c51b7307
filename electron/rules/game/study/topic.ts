import type { Topic } from '#rules/engine/topic'
import { adventure } from './adventure'
import { teach, train } from './lessons'
import { practice } from './practice'
import { work } from './work'
import { worship } from './worship'

export const study = { activities: { teach, train, practice, work, worship, adventure } } satisfies Topic

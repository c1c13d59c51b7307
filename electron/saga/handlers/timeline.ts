import type { timeline } from '#shared/contract/timeline'
import type { Handlers } from './handler'

export const timelineHandlers: Handlers<typeof timeline> = {}

import type { safety } from '#shared/contract/safety'
import type { Handlers } from './handler'

export const safetyHandlers: Handlers<typeof safety> = {}

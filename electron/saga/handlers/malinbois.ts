import type { malinbois } from '#shared/contract/malinbois'
import type { Handlers } from './handler'

export const malinboisHandlers: Handlers<typeof malinbois> = {}

import type { apprentices } from '#shared/contract/apprentices'
import type { Handlers } from './handler'

export const apprenticesHandlers: Handlers<typeof apprentices> = {}

import type { covenant } from '#shared/contract/covenant'
import type { Handlers } from './handler'

export const covenantHandlers: Handlers<typeof covenant> = {}

import type { secrets } from '#shared/contract/secrets'
import type { Handlers } from './handler'

export const secretsHandlers: Handlers<typeof secrets> = {}

import type { body } from '#shared/contract/body'
import type { Handlers } from './handler'

export const bodyHandlers: Handlers<typeof body> = {}

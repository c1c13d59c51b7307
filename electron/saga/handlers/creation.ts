import type { creation } from '#shared/contract/creation'
import type { Handlers } from './handler'

export const creationHandlers: Handlers<typeof creation> = {}

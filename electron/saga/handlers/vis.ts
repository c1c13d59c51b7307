import type { vis } from '#shared/contract/vis'
import type { Handlers } from './handler'

export const visHandlers: Handlers<typeof vis> = {}

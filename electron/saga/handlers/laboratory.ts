import type { laboratory } from '#shared/contract/laboratory'
import type { Handlers } from './handler'

export const laboratoryHandlers: Handlers<typeof laboratory> = {}

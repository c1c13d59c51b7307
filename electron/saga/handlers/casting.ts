import type { casting } from '#shared/contract/casting'
import type { Handlers } from './handler'

export const castingHandlers: Handlers<typeof casting> = {}

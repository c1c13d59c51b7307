import type { workshop } from '#shared/contract/workshop'
import type { Handlers } from './handler'

export const workshopHandlers: Handlers<typeof workshop> = {}

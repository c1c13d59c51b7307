import type { library } from '#shared/contract/library'
import type { Handlers } from './handler'

export const libraryHandlers: Handlers<typeof library> = {}

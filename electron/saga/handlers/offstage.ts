import type { offstage } from '#shared/contract/offstage'
import type { Handlers } from './handler'

export const offstageHandlers: Handlers<typeof offstage> = {}

import type { enchanting } from '#shared/contract/enchanting'
import type { Handlers } from './handler'

export const enchantingHandlers: Handlers<typeof enchanting> = {}

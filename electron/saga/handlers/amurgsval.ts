import type { amurgsval } from '#shared/contract/amurgsval'
import type { Handlers } from './handler'

export const amurgsvalHandlers: Handlers<typeof amurgsval> = {}

import type { editions } from '#shared/contract/editions'
import type { Handlers } from './handler'

export const editionsHandlers: Handlers<typeof editions> = {}

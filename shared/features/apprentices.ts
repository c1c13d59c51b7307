import type { Feature } from './feature'

export const apprentices = {} satisfies Feature

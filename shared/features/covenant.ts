import type { Feature } from './feature'

export const covenant = {} satisfies Feature

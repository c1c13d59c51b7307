import type { Feature } from './feature'

export const creation = {} satisfies Feature

import type { Feature } from './feature'

export const vis = {} satisfies Feature

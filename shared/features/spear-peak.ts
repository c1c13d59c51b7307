import type { Feature } from './feature'

export const spearPeak = {} satisfies Feature

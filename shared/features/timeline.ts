import type { Feature } from './feature'

export const timeline = {} satisfies Feature

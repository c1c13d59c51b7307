import type { Feature } from './feature'

export const body = {} satisfies Feature

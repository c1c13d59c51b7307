import type { Feature } from './feature'

export const library = {} satisfies Feature

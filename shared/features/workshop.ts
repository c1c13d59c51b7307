import type { Feature } from './feature'

export const workshop = {} satisfies Feature

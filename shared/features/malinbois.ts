import type { Feature } from './feature'

export const malinbois = {} satisfies Feature

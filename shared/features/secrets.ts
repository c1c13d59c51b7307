import type { Feature } from './feature'

export const secrets = {} satisfies Feature

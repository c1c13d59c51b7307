import type { Feature } from './feature'

export const casting = {} satisfies Feature

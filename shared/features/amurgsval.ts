import type { Feature } from './feature'

export const amurgsval = {} satisfies Feature

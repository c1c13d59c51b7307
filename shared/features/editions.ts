import type { Feature } from './feature'

export const editions = {} satisfies Feature

import type { Feature } from './feature'

export const enchanting = {} satisfies Feature

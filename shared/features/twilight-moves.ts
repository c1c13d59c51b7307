import type { Feature } from './feature'

export const twilightMoves = {} satisfies Feature

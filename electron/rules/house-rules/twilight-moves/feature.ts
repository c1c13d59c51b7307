import type { RuleFeature } from '../../feature'

export const twilightMoves = {} satisfies RuleFeature

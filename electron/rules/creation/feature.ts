import type { RuleFeature } from '../feature'

export const creation = {} satisfies RuleFeature

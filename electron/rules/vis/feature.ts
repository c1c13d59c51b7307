import type { RuleFeature } from '../feature'

export const vis = {} satisfies RuleFeature

import type { RuleFeature } from '../feature'

export const covenant = {} satisfies RuleFeature

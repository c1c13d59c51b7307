import type { RuleFeature } from '../feature'

export const library = {} satisfies RuleFeature

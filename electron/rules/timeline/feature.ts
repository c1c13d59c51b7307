import type { RuleFeature } from '../feature'

export const timeline = {} satisfies RuleFeature

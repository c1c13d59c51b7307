import type { RuleFeature } from '../feature'

export const body = {} satisfies RuleFeature

import type { RuleFeature } from '../feature'

export const secrets = {} satisfies RuleFeature

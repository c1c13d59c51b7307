import type { RuleFeature } from '../feature'

export const workshop = {} satisfies RuleFeature

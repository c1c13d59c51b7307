import type { RuleFeature } from '../feature'

export const casting = {} satisfies RuleFeature

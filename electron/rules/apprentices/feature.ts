import type { RuleFeature } from '../feature'

export const apprentices = {} satisfies RuleFeature

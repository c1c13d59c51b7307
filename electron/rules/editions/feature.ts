import type { RuleFeature } from '../feature'

export const editions = {} satisfies RuleFeature

import type { RuleFeature } from '../feature'

export const enchanting = {} satisfies RuleFeature

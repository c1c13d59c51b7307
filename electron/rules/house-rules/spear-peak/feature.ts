import type { RuleFeature } from '../../feature'

export const spearPeak = {} satisfies RuleFeature

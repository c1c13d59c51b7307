import type { RuleFeature } from '../feature'

export const offstage = {} satisfies RuleFeature

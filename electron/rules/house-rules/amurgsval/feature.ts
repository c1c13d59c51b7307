import type { RuleFeature } from '../../feature'

export const amurgsval = {} satisfies RuleFeature

import type { RuleFeature } from '../../feature'

export const malinbois = {} satisfies RuleFeature

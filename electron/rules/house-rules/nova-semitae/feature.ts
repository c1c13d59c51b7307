import type { RuleFeature } from '../../feature'

export const novaSemitae = {} satisfies RuleFeature

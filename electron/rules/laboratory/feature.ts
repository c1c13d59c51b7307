import { extract } from '../activities/extract'
import { invent } from '../activities/invent'
import type { RuleFeature } from '../feature'

export const laboratory = { activities: { invent, extract } } satisfies RuleFeature

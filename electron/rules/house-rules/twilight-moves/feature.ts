import type { RuleFeature } from '../../feature'
import { playbook } from './playbook'

export const twilightMoves = { events: { playbook } } satisfies RuleFeature

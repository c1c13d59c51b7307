import type { Topic } from '#rules/engine/topic'
import { playbook } from './playbook'

export const twilightMovesTopic = { events: { playbook } } satisfies Topic

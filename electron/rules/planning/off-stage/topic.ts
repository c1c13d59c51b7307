import type { Topic } from '#rules/engine/topic'
import { careerBlock } from './career-block'

export const offstage = {
  blocks: (world, who) => [careerBlock(world, who)],
} satisfies Topic

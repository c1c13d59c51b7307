import type { SheetAction } from '../../screen'
import GoalLink from './GoalLink.vue'

export default {
  order: 18,
  component: GoalLink,
  applies: ({ alive, facts }) => alive && !facts.offStage,
} satisfies SheetAction

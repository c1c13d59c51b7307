import type { SheetAction } from '../../screen'
import CatchUpButton from './CatchUpButton.vue'

export default {
  order: 15,
  component: CatchUpButton,
  applies: ({ alive, kind, facts }) =>
    alive && Boolean(facts.offStage) && (kind === 'magus' || (facts.born !== undefined && !facts.ageless)),
} satisfies SheetAction

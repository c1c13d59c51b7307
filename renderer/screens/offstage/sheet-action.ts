import type { SheetAction } from '../../screen'
import CatchUpButton from './CatchUpButton.vue'

export default {
  order: 15,
  component: CatchUpButton,
  applies: ({ alive, kind, facts }) => alive && kind === 'magus' && Boolean(facts.offStage),
} satisfies SheetAction

import type { SheetAction } from '../../screen'
import ProgressLink from './ProgressLink.vue'

export default {
  order: 15,
  component: ProgressLink,
  applies: ({ kind }) => kind === 'apprentice',
} satisfies SheetAction

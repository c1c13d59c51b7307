import type { SheetAction } from '../characters/sheet-parts'
import ProgressLink from './ProgressLink.vue'

export default {
  order: 15,
  component: ProgressLink,
  applies: ({ kind }) => kind === 'apprentice',
} satisfies SheetAction

import type { Step } from '../../screen'
import YearStep from './YearStep.vue'
import { YEAR_KINDS } from './year-kinds'

export default {
  id: 'apprentices',
  title: 'Apprentices',
  order: 60,
  component: YearStep,
  applies: ({ items }) => items.some(({ kind }) => YEAR_KINDS.includes(kind)),
} satisfies Step

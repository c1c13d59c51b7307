import type { Step } from '../../screen'
import AccountsStep from './AccountsStep.vue'

export default {
  id: 'accounts',
  title: 'Accounts',
  order: 50,
  component: AccountsStep,
  applies: ({ items }) => items.some(({ kind }) => kind === 'accounts'),
} satisfies Step

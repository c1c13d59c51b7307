import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/seasons/goals', component: () => import('./GoalsScreen.vue') },
    { path: '/seasons/plan-sets', component: () => import('./PlanSetsScreen.vue') },
  ],
  nav: [
    { label: 'Goals', to: '/seasons/goals', group: 'time', order: 21, whileInUse: 'pursuits', gmOnly: true },
    {
      label: 'Sets of plans',
      to: '/seasons/plan-sets',
      group: 'time',
      order: 22,
      whileInUse: 'planSets',
      gmOnly: true,
    },
  ],
} satisfies Screen

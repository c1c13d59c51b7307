import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/seasons/goals', component: () => import('./GoalsScreen.vue') },
    { path: '/seasons/plan-sets', component: () => import('./PlanSetsScreen.vue') },
  ],
} satisfies Screen

import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/house-rules', component: () => import('./HouseRulesScreen.vue') }],
  nav: { label: 'House rules', to: '/house-rules', group: 'tools', order: 110 },
} satisfies Screen

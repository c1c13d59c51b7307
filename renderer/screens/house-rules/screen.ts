import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/house-rules/:pack?', component: () => import('./HouseRulesScreen.vue'), props: true }],
  nav: { label: 'House rules', to: '/house-rules', group: 'tools', order: 110 },
} satisfies Screen

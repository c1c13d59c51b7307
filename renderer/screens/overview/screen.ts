import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/overview', component: () => import('./OverviewScreen.vue') }],
  nav: { label: 'Overview', to: '/overview', group: 'time', order: 10 },
} satisfies Screen

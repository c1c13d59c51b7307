import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/timeline', component: () => import('./TimelineScreen.vue') }],
  nav: { label: 'Timeline', to: '/timeline', group: 'time', order: 40 },
} satisfies Screen

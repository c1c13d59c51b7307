import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/import', component: () => import('./ImportScreen.vue') }],
  nav: { label: 'Import', to: '/import', group: 'tools', order: 120, gmOnly: true },
} satisfies Screen

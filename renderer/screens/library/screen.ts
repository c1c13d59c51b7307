import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/library', component: () => import('./LibraryScreen.vue') }],
  nav: { label: 'Library', to: '/library', group: 'covenant', order: 70 },
} satisfies Screen

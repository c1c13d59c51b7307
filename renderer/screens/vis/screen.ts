import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/vis', component: () => import('./VisScreen.vue') }],
  nav: { label: 'Vis', to: '/vis', group: 'covenant', order: 80 },
} satisfies Screen

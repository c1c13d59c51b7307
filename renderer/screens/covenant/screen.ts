import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/covenant', component: () => import('./CovenantScreen.vue') }],
  nav: { label: 'Covenant', to: '/covenant', group: 'covenant', order: 90 },
} satisfies Screen

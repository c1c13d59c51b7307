import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/covenant/:tab?', component: () => import('./CovenantScreen.vue'), props: true }],
  nav: { label: 'Covenant', to: '/covenant', group: 'covenant', order: 90 },
} satisfies Screen

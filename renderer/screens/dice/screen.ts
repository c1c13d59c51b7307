import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/dice', component: () => import('./DiceScreen.vue') }],
  nav: { label: 'Dice', to: '/dice', group: 'tools', order: 100 },
} satisfies Screen

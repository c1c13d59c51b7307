import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/dice', component: () => import('./DiceScreen.vue') },
    { path: '/dice/tonight', component: () => import('./tonight/TonightScreen.vue') },
    { path: '/dice/fight', component: () => import('./fight/FightScreen.vue') },
  ],
  nav: [
    { label: 'Dice', to: '/dice', group: 'tools', order: 100 },
    { label: 'Tonight', to: '/dice/tonight', group: 'tools', order: 101, whileInUse: 'tonight' },
    { label: 'The fight', to: '/dice/fight', group: 'tools', order: 102, whileInUse: 'fights', gmOnly: true },
  ],
} satisfies Screen

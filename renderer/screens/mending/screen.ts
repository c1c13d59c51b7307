import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/check', component: () => import('./CheckScreen.vue') }],
  nav: { label: 'Check the saga', to: '/check', group: 'tools', order: 142, whileOpen: true },
} satisfies Screen

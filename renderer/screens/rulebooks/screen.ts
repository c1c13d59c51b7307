import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/rulebooks', component: () => import('./RulebooksScreen.vue') }],
  nav: { label: 'Rulebooks', to: '/rulebooks', group: 'tools', order: 140, whileOpen: true },
} satisfies Screen

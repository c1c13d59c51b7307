import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/backups', component: () => import('./BackupsScreen.vue') }],
  nav: { label: 'Backups', to: '/backups', group: 'tools', order: 141, whileOpen: true },
} satisfies Screen

import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/backups', component: () => import('./BackupsScreen.vue') }],
} satisfies Screen

import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/about', component: () => import('./AboutScreen.vue') }],
} satisfies Screen

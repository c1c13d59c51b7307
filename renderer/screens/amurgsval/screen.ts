import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/characters/weird-grogs', component: () => import('./WeirdGrogsScreen.vue') }],
} satisfies Screen

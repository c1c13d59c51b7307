import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/characters/convert', component: () => import('./ConvertScreen.vue') }],
} satisfies Screen

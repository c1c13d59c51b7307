import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/characters/build', component: () => import('./BuilderScreen.vue') }],
} satisfies Screen

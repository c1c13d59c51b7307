import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/rulebooks', component: () => import('./RulebooksScreen.vue') }],
} satisfies Screen

import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/covenant/design-a-spell', component: () => import('./SpellDesignScreen.vue') }],
} satisfies Screen

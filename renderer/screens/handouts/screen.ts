import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/handouts/:what?', component: () => import('./HandoutsScreen.vue'), props: true }],
  nav: { label: 'Handouts', to: '/handouts', group: 'tools', order: 130, gmOnly: true },
} satisfies Screen

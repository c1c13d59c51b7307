import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/vis/:tab?', component: () => import('./VisScreen.vue'), props: true }],
  nav: { label: 'Vis', to: '/vis', group: 'covenant', order: 80 },
} satisfies Screen

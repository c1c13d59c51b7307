import type { Screen } from '../../screen'

export default {
  routes: [{ path: '/year-end', component: () => import('./YearEndScreen.vue') }],
  nav: { label: 'Year’s end', to: '/year-end', group: 'time', order: 30, gmOnly: true },
} satisfies Screen

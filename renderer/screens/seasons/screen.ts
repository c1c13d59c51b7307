import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/seasons', component: () => import('./SeasonsScreen.vue') },
    { path: '/seasons/turns', component: () => import('./TurnsScreen.vue') },
  ],
  nav: { label: 'Seasons', to: '/seasons', group: 'time', order: 20 },
} satisfies Screen

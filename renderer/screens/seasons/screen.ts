import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/seasons', component: () => import('./SeasonsScreen.vue') },
    { path: '/seasons/turns', component: () => import('./TurnsScreen.vue') },
  ],
  nav: [
    { label: 'Seasons', to: '/seasons', group: 'time', order: 20 },
    {
      label: 'Players’ turns',
      to: '/seasons/turns',
      group: 'time',
      order: 23,
      whileInUse: 'answers',
      gmOnly: true,
    },
  ],
} satisfies Screen

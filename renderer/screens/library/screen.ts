import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/library/book/:id', component: () => import('./BookScreen.vue'), props: true },
    { path: '/library/:tab?', component: () => import('./LibraryScreen.vue'), props: true },
  ],
  nav: { label: 'Library', to: '/library', group: 'covenant', order: 70 },
} satisfies Screen

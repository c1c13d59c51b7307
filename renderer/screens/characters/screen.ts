import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/characters', component: () => import('./roster/RosterScreen.vue') },
    { path: '/characters/new', component: () => import('./form/AddScreen.vue') },
    {
      path: '/characters/creature',
      component: () => import('./form/AddScreen.vue'),
      props: { creature: true },
    },
    { path: '/characters/:id/edit', component: () => import('./form/EditScreen.vue'), props: true },
    { path: '/characters/:id/:tab?', component: () => import('./sheet/SheetScreen.vue'), props: true },
  ],
  nav: { label: 'Characters', to: '/characters', group: 'covenant', order: 50 },
} satisfies Screen

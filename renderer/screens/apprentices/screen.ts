import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/apprentices', component: () => import('./ApprenticesScreen.vue') },
    { path: '/apprentices/new', component: () => import('./WizardScreen.vue') },
    { path: '/apprentices/:id/plan', component: () => import('./WizardScreen.vue'), props: true },
    { path: '/apprentices/:id', component: () => import('./ProgressScreen.vue'), props: true },
  ],
  nav: { label: 'Apprentices', to: '/apprentices', group: 'covenant', order: 60 },
} satisfies Screen

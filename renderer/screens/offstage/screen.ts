import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/characters/older-magus', component: () => import('./OlderMagusScreen.vue') },
    { path: '/characters/covenfolk', component: () => import('./CovenfolkScreen.vue') },
    { path: '/let-years-pass', component: () => import('./PassYearsScreen.vue') },
  ],
  nav: { label: 'Let years pass', to: '/let-years-pass', group: 'time', order: 45, whileOpen: true },
} satisfies Screen

import type { Screen } from '../../screen'

export default {
  routes: [
    { path: '/characters/older-magus', component: () => import('./OlderMagusScreen.vue') },
    { path: '/characters/covenfolk', component: () => import('./CovenfolkScreen.vue') },
    { path: '/let-years-pass', component: () => import('./PassYearsScreen.vue') },
  ],
} satisfies Screen

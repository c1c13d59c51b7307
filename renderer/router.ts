import { createRouter, createWebHashHistory } from 'vue-router'
// The token must leave the address before the router first reads it.
import './client'
import { looking } from './looking'
import type { Screen } from './screen'

const screens = Object.values(
  import.meta.glob<Screen>('./screens/*/screen.ts', { eager: true, import: 'default' }),
)

export const navItems = screens
  .flatMap(({ nav }) => nav ?? [])
  .filter(({ gmOnly }) => !gmOnly || looking === undefined)
  .sort((a, b) => a.order - b.order)

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [...screens.flatMap(({ routes }) => routes), { path: '/:unknown(.*)*', redirect: '/overview' }],
})

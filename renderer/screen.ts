import type { RouteRecordRaw } from 'vue-router'

/** The navigation's three groups, from the top. */
export const NAV_GROUPS = ['time', 'covenant', 'tools'] as const

export interface NavItem {
  label: string
  to: string
  group: (typeof NAV_GROUPS)[number]
  order: number
}

/** What `screens/<name>/screen.ts` default-exports. The router finds it there. */
export interface Screen {
  routes: RouteRecordRaw[]
  nav?: NavItem
}

import type { Component } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import type { InUse } from '#shared/contract/stories'
import type { Sheet } from '#shared/views/sheet'
import type { YearEndItem, YearEndPreview } from '#shared/views/year-end'
import type { Pass } from './parts/year-end/pass'

/** The navigation's three groups, from the top. */
export const NAV_GROUPS = ['time', 'covenant', 'tools'] as const

export interface NavItem {
  label: string
  to: string
  group: (typeof NAV_GROUPS)[number]
  order: number
  /** It is left out while the players are looking. */
  gmOnly?: boolean
  /** A rarer tool. It is listed, under the item before it, only while the saga has something of this kind. */
  whileInUse?: InUse
  /** A screen that is reached from a menu or a button. It is listed only while it is open. */
  whileOpen?: boolean
}

/** What `screens/<name>/screen.ts` default-exports. The router finds it there. */
export interface Screen {
  routes: RouteRecordRaw[]
  nav?: NavItem | NavItem[]
}

/** What `screens/<name>/sheet-action.ts` default-exports, one or a list: a button in the sheet's header. */
export interface SheetAction {
  order: number
  /** It is given the prop `sheet`. */
  component: Component
  /** Without it, every sheet has the part. */
  applies?: (sheet: Sheet) => boolean
}

export const SHEET_TABS = ['At a glance', 'Magic', 'Combat', 'Work', 'History', 'Notes'] as const

/** What `screens/<name>/sheet-tab.ts` default-exports, one or a list: a part of one of the sheet's tabs. */
export interface SheetTab extends SheetAction {
  tab: (typeof SHEET_TABS)[number]
  /** It is also the last word of the part's address. */
  label: string
}

/** What `screens/<name>/covenant-tab.ts` default-exports, one or a list. */
export interface CovenantTab {
  label: string
  order: number
  component: Component
}

/** What `screens/<name>/year-step.ts` default-exports. */
export interface Step {
  /** Kept in the draft, so that the pass opens where she left it. */
  id: string
  title: string
  order: number
  component: Component<{ pass: Pass }>
  /** Without it, every year has the step. */
  applies?: (preview: YearEndPreview) => boolean
  /** The items whose dice are thrown in it. It is not ticked while one of them waits. */
  rolls?: (item: YearEndItem) => boolean
}

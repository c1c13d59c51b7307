import type { Component } from 'vue'
import type { Sheet } from '#shared/views/sheet'

/** What `screens/<name>/sheet-action.ts` default-exports, one or a list: a button in the sheet's header. */
export interface SheetAction {
  order: number
  /** It is given the prop `sheet`. */
  component: Component
  /** Without it, every sheet has the part. */
  applies?: (sheet: Sheet) => boolean
}

/** What `screens/<name>/sheet-tab.ts` default-exports, one or a list. */
export interface SheetTab extends SheetAction {
  label: string
}

type Found<Part> = Part | Part[]

const gathered =
  <Part extends SheetAction>(found: Record<string, Found<Part>>) =>
  (sheet: Sheet): Part[] =>
    Object.values(found)
      .flatMap((parts) => parts)
      .filter(({ applies }) => applies?.(sheet) ?? true)
      .sort((a, b) => a.order - b.order)

export const tabsFor = gathered(
  import.meta.glob<Found<SheetTab>>(['./sheet-tab.ts', '../*/sheet-tab.ts'], {
    eager: true,
    import: 'default',
  }),
)

export const actionsFor = gathered(
  import.meta.glob<Found<SheetAction>>(['./sheet-action.ts', '../*/sheet-action.ts'], {
    eager: true,
    import: 'default',
  }),
)

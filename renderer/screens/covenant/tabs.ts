import type { Component } from 'vue'
import { folded } from '#shared/words'

/** What `screens/<name>/covenant-tab.ts` default-exports, one or a list. */
export interface CovenantTab {
  label: string
  order: number
  component: Component
}

/** "Magic items" is at `/covenant/magic-items`. */
export const slugOf = ({ label }: CovenantTab): string => folded(label).replaceAll(' ', '-')

export const TABS: CovenantTab[] = Object.values(
  import.meta.glob<CovenantTab | CovenantTab[]>(['./covenant-tab.ts', '../*/covenant-tab.ts'], {
    eager: true,
    import: 'default',
  }),
)
  .flat()
  .sort((a, b) => a.order - b.order)

import type { Component } from 'vue'

/** What `screens/<name>/dice-panel.ts` default-exports, one or a list: a tab of the Dice screen. */
export interface DicePanel {
  label: string
  order: number
  component: Component
}

export const PANELS = Object.values(
  import.meta.glob<DicePanel | DicePanel[]>('../*/dice-panel.ts', { eager: true, import: 'default' }),
)
  .flat()
  .sort((a, b) => a.order - b.order)

import SummaryTab from './SummaryTab.vue'
import type { CovenantTab } from './tabs'

export default [{ label: 'Summary', order: 0, component: SummaryTab }] satisfies CovenantTab[]

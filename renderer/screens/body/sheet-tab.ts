import type { SheetTab } from '../../screen'
import CombatTab from './CombatTab.vue'
import CompareTab from './CompareTab.vue'
import ExperienceTab from './ExperienceTab.vue'

export default [
  { tab: 'Combat', label: 'Combat', order: 15, component: CombatTab },
  { tab: 'History', label: 'Experience', order: 75, component: ExperienceTab },
  { tab: 'History', label: 'Compare', order: 80, component: CompareTab },
] satisfies SheetTab[]

import type { SheetTab } from '../../screen'
import CombatTab from './CombatTab.vue'
import CompareTab from './CompareTab.vue'
import ExperienceTab from './ExperienceTab.vue'

export default [
  { label: 'Combat', order: 15, component: CombatTab },
  { label: 'Experience', order: 75, component: ExperienceTab },
  { label: 'Compare', order: 85, component: CompareTab },
] satisfies SheetTab[]

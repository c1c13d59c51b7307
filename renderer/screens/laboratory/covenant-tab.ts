import type { CovenantTab } from '../../screen'
import LaboratoriesTab from './LaboratoriesTab.vue'

export default { label: 'Laboratories', order: 45, component: LaboratoriesTab } satisfies CovenantTab

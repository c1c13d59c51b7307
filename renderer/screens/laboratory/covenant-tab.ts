import type { CovenantTab } from '../covenant/tabs'
import LaboratoriesTab from './LaboratoriesTab.vue'

export default { label: 'Laboratories', order: 45, component: LaboratoriesTab } satisfies CovenantTab

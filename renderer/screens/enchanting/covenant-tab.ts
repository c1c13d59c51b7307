import type { CovenantTab } from '../../screen'
import ItemsTab from './ItemsTab.vue'

export default { label: 'Magic items', order: 50, component: ItemsTab } satisfies CovenantTab

import type { SheetTab } from '../../screen'
import CatchUpTab from './CatchUpTab.vue'

export default { tab: 'History', label: 'Catch up', order: 85, component: CatchUpTab } satisfies SheetTab

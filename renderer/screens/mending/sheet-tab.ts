import type { SheetTab } from '../characters/sheet-parts'
import CatchUpTab from './CatchUpTab.vue'

export default { label: 'Catch up', order: 85, component: CatchUpTab } satisfies SheetTab

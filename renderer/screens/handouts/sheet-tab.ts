import type { SheetTab } from '../characters/sheet-parts'
import SecretsTab from './SecretsTab.vue'

export default { label: 'Secrets', order: 95, component: SecretsTab } satisfies SheetTab

import type { SheetTab } from '../../screen'
import SecretsTab from './SecretsTab.vue'

export default { tab: 'Notes', label: 'Secrets', order: 95, component: SecretsTab } satisfies SheetTab

import RecordMenu from './sheet/RecordMenu.vue'
import type { SheetAction } from '../../screen'

export default { order: 50, component: RecordMenu } satisfies SheetAction

import type { SheetAction } from '../../screen'
import RulesMenu from './RulesMenu.vue'

export default { order: 45, component: RulesMenu, applies: ({ alive }) => alive } satisfies SheetAction

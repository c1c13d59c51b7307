import type { SheetAction } from '../../screen'
import RollLink from './RollLink.vue'

export default { order: 20, component: RollLink, applies: ({ alive }) => alive } satisfies SheetAction

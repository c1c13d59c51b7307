import type { SheetAction } from '../characters/sheet-parts'
import RollLink from './RollLink.vue'

export default { order: 20, component: RollLink, applies: ({ alive }) => alive } satisfies SheetAction

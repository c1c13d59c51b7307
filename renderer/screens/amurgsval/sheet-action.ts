import type { SheetAction } from '../characters/sheet-parts'
import ErrandMenu from './ErrandMenu.vue'

export default { order: 46, component: ErrandMenu, applies: ({ alive }) => alive } satisfies SheetAction

import type { SheetAction } from '../characters/sheet-parts'
import SpearPeakMenu from './SpearPeakMenu.vue'

export default { order: 46, component: SpearPeakMenu, applies: ({ alive }) => alive } satisfies SheetAction

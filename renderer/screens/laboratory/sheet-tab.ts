import type { SheetTab } from '../characters/sheet-parts'
import LaboratoryTab from './LaboratoryTab.vue'

export default {
  label: 'Laboratory',
  order: 30,
  component: LaboratoryTab,
  applies: ({ arts }) => Object.keys(arts).length > 0,
} satisfies SheetTab

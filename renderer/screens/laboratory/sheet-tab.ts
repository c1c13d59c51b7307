import type { SheetTab } from '../../screen'
import LaboratoryTab from './LaboratoryTab.vue'

export default {
  tab: 'Work',
  label: 'Laboratory',
  order: 30,
  component: LaboratoryTab,
  applies: ({ arts }) => Object.keys(arts).length > 0,
} satisfies SheetTab

import type { SheetTab } from '../../screen'
import EnchantmentsTab from './EnchantmentsTab.vue'

const TITLES = ['Talisman', 'Enchanted devices', 'Familiar', 'Longevity Ritual']

export default {
  tab: 'Work',
  label: 'Enchantments',
  order: 40,
  component: EnchantmentsTab,
  applies: ({ arts, blocks }) =>
    Object.keys(arts).length > 0 || blocks.some(({ title }) => TITLES.includes(title)),
} satisfies SheetTab

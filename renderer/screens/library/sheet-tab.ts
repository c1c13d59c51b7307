import type { SheetTab } from '../../screen'
import BooksTab from './BooksTab.vue'

export default {
  tab: 'Work',
  label: 'Books',
  order: 70,
  component: BooksTab,
  applies: ({ kind }) => ['magus', 'apprentice', 'companion'].includes(kind),
} satisfies SheetTab

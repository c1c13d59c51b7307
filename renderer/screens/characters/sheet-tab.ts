import HistoryTab from './sheet/HistoryTab.vue'
import NotesTab from './sheet/NotesTab.vue'
import SheetTabView from './sheet/SheetTab.vue'
import SpellsTab from './sheet/SpellsTab.vue'
import type { SheetTab } from '../../screen'

export default [
  { label: 'Sheet', order: 10, component: SheetTabView },
  {
    label: 'Spells',
    order: 20,
    component: SpellsTab,
    applies: ({ arts, spells }) => spells.length > 0 || Object.keys(arts).length > 0,
  },
  { label: 'History', order: 80, component: HistoryTab },
  { label: 'Notes', order: 90, component: NotesTab },
] satisfies SheetTab[]

import HistoryTab from './sheet/HistoryTab.vue'
import NotesTab from './sheet/NotesTab.vue'
import SheetTabView from './sheet/SheetTab.vue'
import SpellsTab from './sheet/SpellsTab.vue'
import type { SheetTab } from '../../screen'

export default [
  { tab: 'At a glance', label: 'Sheet', order: 10, component: SheetTabView },
  {
    tab: 'Magic',
    label: 'Spells',
    order: 20,
    component: SpellsTab,
    applies: ({ arts, spells }) => spells.length > 0 || Object.keys(arts).length > 0,
  },
  { tab: 'History', label: 'Journal', order: 72, component: HistoryTab },
  { tab: 'Notes', label: 'Notes', order: 90, component: NotesTab },
] satisfies SheetTab[]

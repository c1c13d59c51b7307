import AccountsTab from './AccountsTab.vue'
import CouncilTab from './CouncilTab.vue'
import PagesTab from './PagesTab.vue'
import PeopleTab from './PeopleTab.vue'
import SummaryTab from './SummaryTab.vue'
import type { CovenantTab } from '../../screen'

export default [
  { label: 'Summary', order: 0, component: SummaryTab },
  { label: 'Accounts', order: 60, component: AccountsTab },
  { label: 'Council', order: 70, component: CouncilTab },
  { label: 'People', order: 80, component: PeopleTab },
  { label: 'Pages', order: 90, component: PagesTab },
] satisfies CovenantTab[]

import { folded } from '#shared/words'
import type { CovenantTab } from '../../screen'

/** "Magic items" is at `/covenant/magic-items`. */
export const slugOf = ({ label }: CovenantTab): string => folded(label).replaceAll(' ', '-')

export const TABS: CovenantTab[] = Object.values(
  import.meta.glob<CovenantTab | CovenantTab[]>(['./covenant-tab.ts', '../*/covenant-tab.ts'], {
    eager: true,
    import: 'default',
  }),
)
  .flat()
  .sort((a, b) => a.order - b.order)

import type { Sheet } from '#shared/views/sheet'
import type { SheetAction, SheetTab } from '../../screen'

type Found<Part> = Part | Part[]

const gathered =
  <Part extends SheetAction>(found: Record<string, Found<Part>>) =>
  (sheet: Sheet): Part[] =>
    Object.values(found)
      .flatMap((parts) => parts)
      .filter(({ applies }) => applies?.(sheet) ?? true)
      .sort((a, b) => a.order - b.order)

export const tabsFor = gathered(
  import.meta.glob<Found<SheetTab>>(['./sheet-tab.ts', '../*/sheet-tab.ts'], {
    eager: true,
    import: 'default',
  }),
)

export const actionsFor = gathered(
  import.meta.glob<Found<SheetAction>>(['./sheet-action.ts', '../*/sheet-action.ts'], {
    eager: true,
    import: 'default',
  }),
)

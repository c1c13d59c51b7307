import type { SheetAction } from '#shared/contract/packs'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'

type Offered = (world: World, who: Character) => readonly (SheetAction | false | undefined)[]

/** A pack's items for a sheet's House rules menu, from those of each rule by its full id. */
export const sheetActionsOf =
  (byRule: Record<string, Offered>) =>
  (world: World, who: Character): SheetAction[] =>
    Object.entries(byRule)
      .filter(([rule]) => world.state.rules.has(rule))
      .flatMap(([, offered]) => offered(world, who).flatMap((one) => one || []))

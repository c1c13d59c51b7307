import type { Errand } from '#shared/contract/packs'
import type { Moment } from '../ruleset'
import type { Character } from '../state'

type Offered = (moment: Moment, who: Character) => readonly (Errand | false | undefined)[]

/** A pack's errands, from those of each rule by its full id. */
export const errandsOf =
  (byRule: Record<string, Offered>) =>
  (moment: Moment, who: Character): Errand[] =>
    Object.entries(byRule)
      .filter(([rule]) => moment.state.rules.has(rule))
      .flatMap(([, offered]) => offered(moment, who).flatMap((one) => one || []))

import type { World } from '#rules/engine/ruleset'
import type { State } from '#rules/engine/state'
import { figuresOf, labsIn } from '#rules/game/laboratory/labs'
import type { Book } from '#shared/book'
import { sumOf } from '#shared/collections'
import { COVENANT } from '#shared/covenant'

/** What the covenant has in its laboratories, library and vaults, as far as the reckonings need it. */

export interface LabAsset {
  name: string
  spare: boolean
  size: number
  virtues: ('major' | 'minor' | 'free')[]
}

export const labsOf = ({ state, rules }: World): LabAsset[] =>
  labsIn(state).map(({ lab }) => ({
    name: lab.name,
    spare: !lab.owner,
    size: figuresOf(lab, rules).scores.size.value,
    virtues: lab.traits.flatMap(({ name }) => {
      const item = rules.catalogue.named('labTraits', name)
      return item?.kind === 'virtue' ? item.size : []
    }),
  }))

/** Not a magus's own, nor those that are here on loan. */
export const booksOf = (state: State): Book[] =>
  [...state.books.values()].filter(({ owner = COVENANT, lender }) => owner === COVENANT && !lender)

export const itemsHeld = (state: State): { name: string; levels: number }[] =>
  [...state.devices.values()]
    .filter(({ holder, lost }) => holder === COVENANT && !lost)
    .map(({ name, powers }) => ({ name, levels: sumOf(powers, ({ level }) => level) }))

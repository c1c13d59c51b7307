import { folded } from '#shared/words'
import { ownItems } from '../catalogue/own'
import { traitFinder } from '../catalogue/traits'
import type { Adjustment, Situation } from '../modifier'
import type { Variant } from '../ruleset'
import type { State } from '../state'

/** The terms that the GM has given to Virtues and Flaws in the catalogue's forms. */
export const ownTerms = (state: State): Variant['adjust'] => {
  const items = ownItems(state, 'traits').filter(({ changes }) => changes?.length)
  const find = traitFinder(items)
  const termsOf =
    (name: string) =>
    ({ who, subjects = [] }: Situation): Adjustment[] =>
      [...(who?.traits.values() ?? [])].flatMap((trait) =>
        (find(trait.name)?.entry.changes ?? [])
          .filter(
            ({ total, subject }) =>
              total === name && (!subject || subjects.some((one) => folded(one) === folded(subject))),
          )
          .map(({ add, times }): Adjustment => ({ label: trait.name, add, times, round: 'up' })),
      )
  return Object.fromEntries(
    items.flatMap(({ changes = [] }) => changes.map(({ total }) => [total, termsOf(total)])),
  )
}

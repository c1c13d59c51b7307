import { folded } from '#shared/words'
import { ownItems, ownTraits } from '#rules/catalogue/own'
import { findTrait } from '#rules/catalogue/traits'
import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Variant } from '#rules/engine/ruleset'
import type { State } from '#rules/engine/state'

/** The names whose bracket is an Art or Ability, to which their terms are then confined. */
const OF_A_SUBJECT = /\((Art|Ability|Form|Technique|Characteristic)\)/

/** The terms that the GM has given to Virtues and Flaws in the catalogue's forms. */
export const ownTerms = (state: State): Variant['adjust'] => {
  const find = ownTraits(state, findTrait)
  const termsOf =
    (name: string) =>
    ({ who, subjects = [] }: Situation): Adjustment[] =>
      [...(who?.traits.values() ?? [])].flatMap((trait) => {
        const { entry, choice } = find(trait.name) ?? {}
        const chosen = OF_A_SUBJECT.test(entry?.name ?? '') ? choice : undefined
        return (entry?.changes ?? [])
          .filter(
            ({ total, subject = chosen }) =>
              total === name && (!subject || subjects.some((one) => folded(one) === folded(subject))),
          )
          .map(({ add, times }): Adjustment => ({ label: trait.name, add, times, round: 'up' }))
      })
  return Object.fromEntries(
    ownItems(state, 'traits').flatMap(({ changes = [] }) =>
      changes.map(({ total }) => [total, termsOf(total)]),
    ),
  )
}

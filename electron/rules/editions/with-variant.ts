import type { Ruleset, Variant } from '#rules/engine/ruleset'
import type { TotalName } from '#shared/total-names'

/** An edition's part of a ruleset. */
export type EditionRules = Omit<Ruleset, 'game'>

export const withVariant = <Rules extends EditionRules>(rules: Rules, variant: Variant): Rules => {
  const { settles, supersedes, templates, mergedInto } = variant
  const procedures = { ...rules.procedures, ...variant.procedures }
  const open = (names: readonly TotalName[]): readonly TotalName[] =>
    settles ? names.filter((name) => !settles.includes(name)) : names
  const creation = { ...rules.creation, ...variant.creation }
  return {
    ...rules,
    tables: { ...rules.tables, ...variant.tables },
    procedures: mergedInto
      ? {
          ...procedures,
          abilityFor: (subject, who) => procedures.abilityFor(mergedInto(subject) ?? subject, who),
        }
      : procedures,
    catalogue: variant.catalogue ? rules.catalogue.with(variant.catalogue) : rules.catalogue,
    creation: { ...creation, templates: { ...creation.templates, ...templates } },
    variants: [...rules.variants.filter(({ id }) => !id || !supersedes?.includes(id)), variant],
    borrowed: open(rules.borrowed),
    unconfirmed: open(rules.unconfirmed),
  }
}

import { traitsUnder } from '#rules/catalogue/changes'
import type { Mark, TraitEntry } from '#rules/catalogue/trait-entry'
import { findTrait } from '#rules/catalogue/traits'
import { type Adjustment, holds, type Situation } from '#rules/engine/modifier'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import type { Trait } from '#shared/character'
import type { TotalName } from '#shared/total-names'

/** What a character's Virtues and Flaws do to a named total. Increases come before halvings. */
export const traitTerms = (rules: Ruleset, name: TotalName, situation: Situation): Adjustment[] => {
  if (!situation.who?.traits.size) return []
  const find = traitsUnder(rules)
  const adjustments: Adjustment[] = []
  for (const trait of situation.who.traits.values()) {
    const found = find(trait.name)
    for (const modifier of found?.entry.modifiers ?? [])
      if (modifier.total === name && holds(modifier.when, situation, found?.choice))
        adjustments.push({ ...modifier, label: trait.name })
  }
  return adjustments.sort((a, b) => (b.times ?? 1) - (a.times ?? 1))
}

type Chosen = Trait & { choice?: string }

const traitsWhere = (
  character: Character,
  fits: (entry: TraitEntry) => boolean,
  rules?: Ruleset,
): Chosen[] => {
  const find = rules ? traitsUnder(rules) : findTrait
  const chosen: Chosen[] = []
  for (const trait of character.traits.values()) {
    const found = find(trait.name)
    if (found && fits(found.entry)) chosen.push({ ...trait, choice: found.choice })
  }
  return chosen
}

/**
 * The Virtues and Flaws that bring a way of behaving which no term can express, each with its choice.
 * Without the rules, here and below, only the core book's are known.
 */
export const marked = (character: Character, mark: Mark, rules?: Ruleset): Chosen[] =>
  traitsWhere(character, ({ marks = [] }) => marks.includes(mark), rules)

/** Each time that the character has taken this Virtue or Flaw of the catalogue. */
export const taken = (character: Character, name: string, rules?: Ruleset): Chosen[] =>
  traitsWhere(character, (entry) => entry.name === name, rules)

export const hasMark = (character: Character, mark: Mark, rules?: Ruleset): boolean =>
  marked(character, mark, rules).length > 0

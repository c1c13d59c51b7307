import { idOf, type Mark, type TraitEntry, worksAs } from '#rules/catalogue/trait-entry'
import { type Adjustment, holds, type Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import type { Trait } from '#shared/character'
import type { TotalName } from '#shared/total-names'
import { folded } from '#shared/words'

/** One taking of a Virtue or Flaw that the catalogue knows. */
export type Taken = Trait & { key: string; entry: TraitEntry }

/** One that is taken twice is here twice. */
export const traitsWhere = ({ catalogue }: Ruleset, who: Character, fits: (entry: TraitEntry) => boolean): Taken[] => {
  const found: Taken[] = []
  for (const [key, trait] of who.traits) {
    const { entry, choice, times = 1 } = catalogue.trait(trait) ?? {}
    if (entry && fits(entry)) for (let left = times; left > 0; left--) found.push({ ...trait, key, entry, choice })
  }
  return found
}

/** What a character's Virtues and Flaws do to a named total. Increases come before halvings. */
export const traitTerms = (rules: Ruleset, name: TotalName, situation: Situation): Adjustment[] => {
  if (!situation.who?.traits.size) return []
  const bears = ({ modifiers }: TraitEntry): boolean => modifiers?.some(({ total }) => total === name) ?? false
  return traitsWhere(rules, situation.who, bears)
    .flatMap(({ entry, choice, name: label }) =>
      (entry.modifiers ?? [])
        .filter(({ total, when }) => total === name && holds(when, situation, choice))
        .map((modifier): Adjustment => ({ ...modifier, id: entry.like ?? idOf(entry), label })),
    )
    .sort((a, b) => (b.times ?? 1) - (a.times ?? 1))
}

/** The Virtues and Flaws that bring a way of behaving which no term can express. */
export const marked = (rules: Ruleset, who: Character, mark: Mark): Taken[] =>
  traitsWhere(rules, who, ({ marks }) => marks?.includes(mark) ?? false)

export const hasMark = (rules: Ruleset, who: Character, mark: Mark): boolean => marked(rules, who, mark).length > 0

/** Each time that the character has taken the Virtue or Flaw of this id. */
export const taken = (rules: Ruleset, who: Character, id: string): Taken[] =>
  traitsWhere(rules, who, (entry) => worksAs(entry, id))

export const hasTaken = (rules: Ruleset, who: Character, id: string): boolean => taken(rules, who, id).length > 0

/** The key of the character's Virtue or Flaw that is meant by a name, however either is spelt. */
export const keyOfTrait = ({ catalogue }: Ruleset, who: Character, name: string): string | undefined => {
  const held = [...who.traits]
  const meant = catalogue.traitNamed(name)
  const isMeant = (trait: Trait): boolean => {
    const found = meant && catalogue.trait(trait)
    return found?.entry === meant?.entry && found !== undefined && (!meant?.choice || folded(meant.choice) === folded(found.choice ?? ''))
  }
  return (held.findLast(([, trait]) => folded(trait.name) === folded(name)) ?? held.findLast(([, trait]) => isMeant(trait)))?.[0]
}

export const heldTrait = (rules: Ruleset, who: Character, name: string): Trait | undefined =>
  who.traits.get(keyOfTrait(rules, who, name) ?? '')

/** A key is made from the name that a Virtue or Flaw first had, and stays however it is reworded. */
export const freeKey = (name: string, isTaken: (key: string) => boolean): string => {
  let key = name
  for (let copy = 2; isTaken(key); copy++) key = `${name} ${copy}`
  return key
}

export const gainTrait = (out: Outcome, who: Character, trait: Trait): void => {
  const held = new Set(who.traits.keys())
  for (const effect of out.effects)
    if (effect.op === 'hold' && effect.who === who.id && effect.put.list === 'traits')
      held[effect.put.value ? 'add' : 'delete'](effect.put.key)
  out.hold(who, { list: 'traits', key: freeKey(trait.name, (key) => held.has(key)), value: trait })
}

import type { Catalogue } from '#rules/catalogue/catalogue'
import {
  idOf,
  type Mark,
  rankOf,
  type TraitEntry,
  type TraitModifier,
  worksAs,
} from '#rules/catalogue/trait-entry'
import { sizeIn } from '#rules/catalogue/trait-reader'
import { type Adjustment, holds, type Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import type { Trait } from '#shared/character'
import type { TotalName } from '#shared/total-names'
import { folded } from '#shared/words'

declare module '#rules/engine/ruleset' {
  interface Procedures {
    /** A bare score, for a Virtue or Flaw that goes by one. */
    scoreOf(rules: Ruleset, who: Character, subject: string): number
  }
}

/** One taking of a Virtue or Flaw that the catalogue knows. */
export type Taken = Trait & { key: string; entry: TraitEntry }

export const idOfTaken = ({ entry }: Taken): string => entry.like ?? idOf(entry)

export const sizeTaken = ({ name, size, entry }: Taken): Trait['size'] =>
  size ?? sizeIn(name) ?? entry.sizes.at(-1)

/** What a list of Virtues and Flaws comes to under a catalogue. */
interface Held {
  catalogue: Catalogue
  all: readonly Taken[]
  ids: Set<string>
  totals: Set<TotalName>
}

/** `apply` never changes a list of Virtues and Flaws in place, so what is kept under one cannot go stale. */
const HELD = new WeakMap<Character['traits'], Held>()

/** One that is taken twice is here twice. One that is part of another is here too, unless the sheet has it as well. */
const heldBy = ({ catalogue }: Ruleset, { traits }: Character): Held => {
  const known = HELD.get(traits)
  if (known?.catalogue === catalogue) return known
  const all: Taken[] = []
  const parts: Taken[] = []
  for (const [key, trait] of traits) {
    const { entry, choice, times = 1 } = catalogue.trait(trait) ?? {}
    if (entry) for (let left = times; left > 0; left--) all.push({ ...trait, key, entry, choice })
    for (const name of entry?.brings?.traits ?? []) {
      const part = catalogue.traitNamed(name)?.entry
      if (part) parts.push({ name, kind: part.kind, key, entry: part, choice: part.asks && choice })
    }
  }
  for (const part of parts) if (!all.some((one) => idOfTaken(one) === idOfTaken(part))) all.push(part)
  const totals = new Set(all.flatMap(({ entry }) => entry.modifiers?.map(({ total }) => total) ?? []))
  const held = { catalogue, all, totals, ids: new Set(all.map(idOfTaken)) }
  HELD.set(traits, held)
  return held
}

export const traitsWhere = (rules: Ruleset, who: Character, fits: (entry: TraitEntry) => boolean): Taken[] =>
  heldBy(rules, who).all.filter(({ entry }) => fits(entry))

/** The modifiers that are hers, by its size, its choice and her other Virtues and Flaws. */
export const modifiersOf = (
  rules: Ruleset,
  who: Character,
  trait: Taken,
  name?: TotalName,
): TraitModifier[] =>
  (trait.entry.modifiers ?? []).filter(
    ({ total, size, variety, beside, unless }) =>
      (!name || total === name) &&
      (!size || (size === 'major') === (sizeTaken(trait) === 'major')) &&
      (variety?.test(trait.choice ?? '') ?? true) &&
      (!beside || hasTaken(rules, who, beside)) &&
      !unless?.some((id) => hasTaken(rules, who, id)),
  )

/** Whether a modifier fits a situation, its tick aside. */
export const bears = ({ when, of }: TraitModifier, situation: Situation, choice?: string): boolean =>
  holds(when, situation, choice) && (!of || (situation.subjects ?? []).some(of))

export const tickTag = ({ key }: Taken, words: string): string => `ticked ${key}: ${words}`

/** What one taking does to a named total. */
export const termsOf = (rules: Ruleset, trait: Taken, name: TotalName, situation: Situation): Adjustment[] =>
  (situation.who ? modifiersOf(rules, situation.who, trait, name) : [])
    .filter(
      (one) =>
        bears(one, situation, trait.choice) &&
        (!one.tick || situation.tags?.includes(tickTag(trait, one.tick))),
    )
    .map((modifier): Adjustment => {
      const { per, add, min, worth } = modifier
      const { who } = situation
      const over = per === 'rank' ? rankOf(trait.choice) : per ? (situation.figures?.[per] ?? 0) : 1
      return {
        ...modifier,
        add: add && add * over,
        min: min && min * over,
        ...(who && worth?.((subject) => rules.procedures.scoreOf(rules, who, subject))),
        id: idOfTaken(trait),
        label: trait.name,
      }
    })

/** What a character's Virtues and Flaws do to a named total. Increases come before halvings, and a higher floor before a lower. */
export const traitTerms = (rules: Ruleset, name: TotalName, situation: Situation): Adjustment[] => {
  if (!situation.who || !heldBy(rules, situation.who).totals.has(name)) return []
  const changes = ({ modifiers }: TraitEntry): boolean =>
    modifiers?.some(({ total }) => total === name) ?? false
  // What holds only at times does not count twice for being taken twice.
  const isRepeat = (trait: Taken, place: number, all: Taken[]): boolean =>
    all[place - 1]?.key === trait.key && (trait.entry.modifiers ?? []).every(({ tick }) => tick)
  return traitsWhere(rules, situation.who, changes)
    .flatMap((trait, place, all) =>
      isRepeat(trait, place, all) ? [] : termsOf(rules, trait, name, situation),
    )
    .sort((a, b) => (b.times ?? 1) - (a.times ?? 1) || (b.notBelow ?? 0) - (a.notBelow ?? 0))
}

/** The Virtues and Flaws that bring a way of behaving which no term can express. */
export const marked = (rules: Ruleset, who: Character, mark: Mark): Taken[] =>
  traitsWhere(rules, who, ({ marks }) => marks?.includes(mark) ?? false)

export const hasMark = (rules: Ruleset, who: Character, mark: Mark): boolean =>
  marked(rules, who, mark).length > 0

/** Each time that the character has taken the Virtue or Flaw of this id. */
export const taken = (rules: Ruleset, who: Character, id: string): Taken[] =>
  hasTaken(rules, who, id) ? traitsWhere(rules, who, (entry) => worksAs(entry, id)) : []

export const hasTaken = (rules: Ruleset, who: Character, id: string): boolean =>
  heldBy(rules, who).ids.has(id)

/** The key of the character's Virtue or Flaw that is meant by a name, however either is spelt. */
export const keyOfTrait = ({ catalogue }: Ruleset, who: Character, name: string): string | undefined => {
  const held = [...who.traits]
  const meant = catalogue.traitNamed(name)
  const isMeant = (trait: Trait): boolean => {
    const found = meant && catalogue.trait(trait)
    return (
      found?.entry === meant?.entry &&
      found !== undefined &&
      (!meant?.choice || folded(meant.choice) === folded(found.choice ?? ''))
    )
  }
  return (held.findLast(([, trait]) => folded(trait.name) === folded(name)) ??
    held.findLast(([, trait]) => isMeant(trait)))?.[0]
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

/** The ids of those that change some figure, and that may therefore open a form or one of its fields. */
export const workingVirtues = (rules: Ruleset, who: Character): string[] =>
  traitsWhere(rules, who, ({ rule, modifiers, marks }) => Boolean(rule ?? modifiers ?? marks)).map(idOfTaken)

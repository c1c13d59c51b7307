import type { Input } from '#shared/entry'
import type { Term } from '#shared/total'
import type { TotalName } from '#shared/total-names'
import { folded } from '#shared/words'
import type { Ruleset } from './ruleset'
import type { Character } from './state'

declare module './ruleset' {
  interface Variant {
    modifiers?: readonly Modifier[]
    /** Terms that take code to work out. */
    adjust?: Partial<Record<TotalName, (situation: RuledSituation) => Partial<Adjustment>[]>>
    /** Alters what a Virtue, the base rule or an earlier variant does to a total. It answers with what differs, if anything. */
    revise?: Partial<
      Record<TotalName, (change: Adjustment, situation: RuledSituation) => Partial<Adjustment> | undefined>
    >
  }
  interface Procedures {
    /** What a character's own nature does to a named total. It comes before every other term. */
    innateTerms(rules: Ruleset, name: TotalName, situation: Situation): Adjustment[]
  }
}

/** The tag of a total that an older edition works out by its own rule, on its own scale. */
export const OWN_RULE = 'ownRule'

/** What a total is being worked out for. */
export interface Situation {
  who?: Character
  /** The Arts or Abilities involved. */
  subjects?: readonly string[]
  /** Such as the source of study (`book`, `teaching`) or the kind of lab work (`inventing`). */
  tags?: readonly string[]
  /** Other numbers that a rule in code may need, such as the ones that began a stress die. */
  figures?: Readonly<Record<string, number>>
}

/** A situation as the rules see it: with the rules in force, and the entry being worked out, if any. */
export interface RuledSituation extends Situation {
  rules: Ruleset
  doing?: Input
}

/** One change to a total. They apply in fixed stages: add, multiply, then cap. */
export interface Change {
  add?: number
  /** A penalty that does not take the total below this. */
  notBelow?: number
  times?: number
  /** Of a multiplication; down unless given. */
  round?: 'up' | 'down' | 'none'
  min?: number
  max?: number
}

export interface Adjustment extends Change {
  id?: string
  label: string
  tag?: Term['tag']
  /** What the total turns into, after multiplying and before any cap: a rounding, a threshold, a ladder. */
  becomes?: (value: number) => number
  /** What it is, for a rule that revises it. */
  role?: 'gainLimit' | 'affinity' | 'knack'
}

export interface Condition {
  /** Tags, of which the situation must have one, all, or none. */
  any?: readonly string[]
  all?: readonly string[]
  none?: readonly string[]
  /** An Art or Ability that must be involved. */
  subject?: string
  /** Whether the Art or Ability chosen for the Virtue must be involved, or must not be. */
  chosen?: boolean
  /** The Ability that the choice stands for, where it is not one itself. */
  means?: (chosen: string) => string
}

/** A change to a named total, as plain data. */
export interface Modifier extends Change {
  total: TotalName
  when?: Condition
}

export const holds = (
  when: Condition | undefined,
  { tags = [], subjects = [] }: Situation,
  chosen?: string,
): boolean => {
  if (!when) return true
  const has = (tag: string): boolean => tags.includes(tag)
  return (
    (when.any?.some(has) ?? true) &&
    (when.all?.every(has) ?? true) &&
    !when.none?.some(has) &&
    (!when.subject || subjects.some((subject) => folded(subject) === folded(when.subject ?? ''))) &&
    (when.chosen === undefined ||
      when.chosen ===
        subjects.some((subject) => folded(subject) === folded(when.means?.(chosen ?? '') ?? chosen ?? '')))
  )
}

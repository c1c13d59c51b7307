import type { Edition } from '#shared/contract/session'
import type { Input } from '#shared/entry'
import type { Season, YearOpens } from '#shared/season'
import type { Term } from '#shared/total'
import type { GuidedRoll, RollExtra } from './casting/guided'
import type { CatalogueChanges } from './catalogue/changes'
import type { Creation, CreationCheck, Making } from './creation/procedure'
import type { Thrower } from './dice'
import type { Hooks } from './hooks'
import type { Adjustment, Modifier, Situation } from './modifier'
import type { Procedures } from './procedures'
import type { Notation } from '#shared/views/sheet'
import type { TotalName } from '#shared/total-names'
import type { State } from './state'
import type { Tables } from './tables'

export type { Procedures }

/** How an edition or a house rule in force differs from the base rules. */
export interface Variant extends Hooks {
  label: string
  /** By which a later variant may supersede it. The old editions' reroll is `confidence`. */
  id?: string
  /** The ids of earlier variants whose terms, rolls and hooks it takes away. */
  supersedes?: readonly string[]
  tag?: Term['tag']
  modifiers?: readonly Modifier[]
  /** Terms that take code to work out. */
  adjust?: Partial<Record<TotalName, (situation: Situation) => Partial<Adjustment>[]>>
  tables?: Partial<Tables>
  procedures?: Partial<Procedures>
  /** The parts of character creation that it replaces. */
  creation?: Partial<Creation>
  /** Further sorts of character to build. */
  templates?: Creation['templates']
  /** Totals that it works out in full, so that they are no longer labelled as stand-ins or unconfirmed. */
  settles?: readonly TotalName[]
  /** Sets of Abilities that a new character has without paying. Where two name the same, the higher counts. */
  freeScores?(making: Making): Record<string, number>[]
  /** Further warnings in the character builder. */
  creationChecks?: readonly CreationCheck[]
  /** Items added, replaced or hidden while it is in force. */
  catalogue?: CatalogueChanges
  /** Guided rolls for the Dice screen. One with the id of an earlier roll takes its place. */
  rolls?: readonly GuidedRoll[]
  /** Further fields for rolls that are not its own, and what they do. */
  rollExtras?: readonly RollExtra[]
}

export interface Ruleset {
  edition: Edition
  tables: Tables
  procedures: Procedures
  creation: Creation
  variants: readonly Variant[]
  /** The entry being worked out, on which a term may depend. */
  doing?: Input
  /** The totals for which this edition's own rule is unknown, so that the 5th edition's stands in. */
  borrowed: readonly TotalName[]
  /** The totals that follow this edition as it is remembered, with no text to confirm it. */
  unconfirmed: readonly TotalName[]
  notation: Notation
}

/** Where and when a rule is applied. */
export interface Moment {
  state: State
  rules: Ruleset
  season: Season
  opens: YearOpens
}

/** A moment at which an entry is being worked out. */
export interface Context extends Moment {
  /** The entry's id, from which whatever it makes takes its own. */
  id: number
  dice: Thrower
}

export const withVariant = (rules: Ruleset, variant: Variant): Ruleset => {
  const { settles, supersedes, templates } = variant
  const open = (names: readonly TotalName[]): readonly TotalName[] =>
    settles ? names.filter((name) => !settles.includes(name)) : names
  const creation = { ...rules.creation, ...variant.creation }
  return {
    ...rules,
    tables: { ...rules.tables, ...variant.tables },
    procedures: { ...rules.procedures, ...variant.procedures },
    creation: { ...creation, templates: { ...creation.templates, ...templates } },
    variants: [...rules.variants.filter(({ id }) => !id || !supersedes?.includes(id)), variant],
    borrowed: open(rules.borrowed),
    unconfirmed: open(rules.unconfirmed),
  }
}

type FigureName = { [Name in keyof Tables]: Tables[Name] extends number ? Name : never }[keyof Tables]

/** A named figure as a term, which names the rule that changed it, if one did. */
export const figure = (rules: Ruleset, name: FigureName, label: string): Term => {
  const owner = rules.variants.findLast((variant) => variant.tables?.[name] !== undefined)
  const value = rules.tables[name]
  return owner?.tag ? { label: `${label} (${owner.label})`, value, tag: owner.tag } : { label, value }
}

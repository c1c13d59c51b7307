import type { Book } from '#shared/book'
import type { Edition } from '#shared/contract/session'
import type { Input } from '#shared/entry'
import type { Season, YearOpens } from '#shared/season'
import type { Term } from '#shared/total'
import type { GuidedRoll, RollExtra } from './casting/guided'
import type { CatalogueChanges } from './catalogue/changes'
import type { Creation, CreationCheck } from './creation/procedure'
import type { Thrower } from './dice'
import type { Hooks } from './hooks'
import type { Lesson } from './learning'
import type { Adjustment, Modifier, Situation } from './modifier'
import type { TotalName } from '#shared/total-names'
import type { Character, State } from './state'
import type { Tables } from './tables'

/** The steps that an edition or a house rule may replace outright. */
export interface Procedures {
  /** What a book offers a reader, before Virtues and lost time. */
  bookStudy(
    reader: Character,
    book: Book,
    rules: Ruleset,
  ): Pick<Lesson, 'quality' | 'limit' | 'adjustments' | 'tags'> & { warning?: string }
}

/** How an edition or a house rule in force differs from the base rules. */
export interface Variant extends Hooks {
  label: string
  tag?: Term['tag']
  modifiers?: readonly Modifier[]
  /** Terms that take code to work out. */
  adjust?: Partial<Record<TotalName, (situation: Situation) => Partial<Adjustment>[]>>
  tables?: Partial<Tables>
  procedures?: Partial<Procedures>
  /** The parts of character creation that it replaces. */
  creation?: Partial<Creation>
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

export const withVariant = (rules: Ruleset, variant: Variant): Ruleset => ({
  ...rules,
  tables: { ...rules.tables, ...variant.tables },
  procedures: { ...rules.procedures, ...variant.procedures },
  creation: { ...rules.creation, ...variant.creation },
  variants: [...rules.variants, variant],
})

type FigureName = { [Name in keyof Tables]: Tables[Name] extends number ? Name : never }[keyof Tables]

/** A named figure as a term, which names the rule that changed it, if one did. */
export const figure = (rules: Ruleset, name: FigureName, label: string): Term => {
  const owner = rules.variants.findLast((variant) => variant.tables?.[name] !== undefined)
  const value = rules.tables[name]
  return owner?.tag ? { label: `${label} (${owner.label})`, value, tag: owner.tag } : { label, value }
}

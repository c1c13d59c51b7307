import type { Edition } from '#shared/contract/session'
import type { Input } from '#shared/entry'
import type { Season, YearOpens } from '#shared/season'
import type { Term } from '#shared/total'
import type { TotalName } from '#shared/total-names'
import type { State } from './state'

/**
 * The engine declares only what it needs itself. Each topic of the game adds its own tables, procedures and
 * kinds of variation to these interfaces with `declare module`, so that nothing here imports the game.
 */

/** The named figures and tables, which an edition or a house rule may replace. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}

/** The steps that an edition or a house rule may replace outright. */
export interface Procedures {
  /** The score that so much experience buys. */
  scoreAt(rules: Ruleset, subject: string, xp: number): number
}

/** How an edition or a house rule in force differs from the base rules. */
export interface Variant {
  label: string
  /** By which a later variant may supersede it. The old editions' reroll is `confidence`. */
  id?: string
  /** The ids of earlier variants whose terms, rolls and hooks it takes away. */
  supersedes?: readonly string[]
  tag?: Term['tag']
  tables?: Partial<Tables>
  procedures?: Partial<Procedures>
  /** Totals that it works out in full, so that they are no longer labelled as stand-ins or unconfirmed. */
  settles?: readonly TotalName[]
}

export interface Ruleset {
  edition: Edition
  tables: Tables
  procedures: Procedures
  variants: readonly Variant[]
  /** The entry being worked out, on which a term may depend. */
  doing?: Input
  /** The totals for which this edition's own rule is unknown, so that the 5th edition's stands in. */
  borrowed: readonly TotalName[]
  /** The totals that follow this edition as it is remembered, with no text to confirm it. */
  unconfirmed: readonly TotalName[]
}

/** The state in a season, with the rules then in force. */
export interface World {
  state: State
  rules: Ruleset
  season: Season
  opens: YearOpens
  /** While a season's activities are worked out: everyone who has one. */
  busy?: ReadonlySet<string>
}

type FigureName = { [Name in keyof Tables]: Tables[Name] extends number ? Name : never }[keyof Tables]

/** A named figure as a term, which names the rule that changed it, if one did. */
export const figure = (rules: Ruleset, name: FigureName, label: string): Term => {
  const owner = rules.variants.findLast((variant) => variant.tables?.[name] !== undefined)
  const value = rules.tables[name]
  return owner?.tag ? { label: `${label} (${owner.label})`, value, tag: owner.tag } : { label, value }
}

import type { Total } from '../total'
import { signed } from '../words'

/** The guided roll that a click on a total makes, with the values of its form. */
export interface Rolling {
  roll: 'ability' | 'casting'
  values: Record<string, unknown>
}

export interface Rollable extends Total {
  /** A total that takes no die has none. */
  rolling?: Rolling
}

/** A total for each of the fifty pairs of Technique and Form. */
export interface PairTable {
  id: 'casting' | 'fatiguing' | 'effortless' | 'lab'
  title: string
  /** How each of them is made, in words. */
  note: string
  /** A row for each Technique. */
  totals: Rollable[][]
}

export interface TotalGroup {
  id: 'rolls' | 'work'
  title: string
  note: string
  totals: Rollable[]
}

/** What a player asks of a sheet besides its scores. It takes some hundred totals, so lists go without. */
export interface SheetTotals {
  /** Empty for someone whose Arts have not been opened. */
  pairs: PairTable[]
  groups: TotalGroup[]
}

export const termsInWords = ({ terms }: Pick<Total, 'terms'>): string =>
  terms.map(({ label, value }) => `${label}\u00a0${signed(value)}`).join(', ')

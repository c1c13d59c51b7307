import { folded } from '#shared/words'
import { canonical } from '../canonical'
import { Claimable } from './intake'

/** Finds which of a source's rows are the rows that it had before, though their values may have changed. */

/** A row's values in words, by their labels. */
export type Fields = Record<string, string>

export interface KnownRow {
  id: string
  fields: Fields
}

/** Each list names the fields in which two rows must agree to be the same row. They are tried in order. */
export interface MatchKeys {
  /** Enough wherever the two come from. */
  anywhere: string[][]
  /** Enough within one source. */
  within?: string[][]
  /** Enough between the same two neighbours in one source. */
  between?: string[][]
}

export const withoutBlanks = (fields: Record<string, string | number | null | undefined>): Fields =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([label, value]) => ((value ?? '') === '' ? [] : [[label, `${value}`]])),
  )

/** A label that ends in "!" must also have a value. No labels means all of them. */
const keyOf = (fields: Fields, labels: string[]): string | undefined => {
  if (!labels.length) return canonical(fields)
  const values = labels.map((label) => fields[label.replace(/!$/, '')] ?? '')
  return labels.some((label, at) => label.endsWith('!') && !values[at])
    ? undefined
    : values.map(folded).join('|')
}

export const EXACT: string[][] = [[]]

export class Pairing<Row extends { fields: Fields }> {
  readonly pairs = new Map<Row, KnownRow>()
  readonly claimed = new Set<string>()

  constructor(private readonly rows: readonly Row[]) {}

  /** Several of the things may have one id, as they were and as they are. */
  pair(
    knownRows: readonly KnownRow[],
    passes: string[][],
    placeOf: (one: Row | KnownRow) => string = () => '',
  ): this {
    for (const labels of passes) {
      const placed = (one: Row | KnownRow): string[] =>
        [keyOf(one.fields, labels) ?? []].flat().map((key) => placeOf(one) + key)
      const open = this.rows.filter((row) => !this.pairs.has(row))
      if (!open.length) break
      const held = new Claimable(
        knownRows.filter(({ id }) => !this.claimed.has(id)),
        placed,
      )
      for (const row of open)
        for (const key of placed(row)) {
          let knownRow = held.claim(key)
          while (knownRow && this.claimed.has(knownRow.id)) knownRow = held.claim(key)
          if (knownRow) this.claimed.add(knownRow.id)
          if (knownRow) this.pairs.set(row, knownRow)
        }
    }
    return this
  }

  /** Pairs only what follows the same paired row, as a comparison of two texts does. */
  pairBetween(knownRows: readonly KnownRow[], passes: string[][]): this {
    if (!this.pairs.size) return this
    const places = new Map<Row | KnownRow, string>()
    let after = ''
    for (const row of this.rows) places.set(row, `${(after = this.pairs.get(row)?.id ?? after)} `)
    after = ''
    for (const knownRow of knownRows)
      places.set(knownRow, `${(after = this.claimed.has(knownRow.id) ? knownRow.id : after)} `)
    return this.pair(knownRows, passes, (one) => places.get(one) ?? '')
  }
}

import { folded } from '#shared/words'
import { canonical } from '../canonical'
import { Held } from './intake'

/** Finds which of a source's rows are the rows that it had before, though their values may have changed. */

/** A row's values in words, by their labels. */
export type Fields = Record<string, string>

export interface Thing {
  id: string
  fields: Fields
}

/** Each list names the fields in which two rows must agree to be the same row. They are tried in order. */
export interface Likeness {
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
  readonly pairs = new Map<Row, Thing>()
  readonly claimed = new Set<string>()

  constructor(private readonly rows: readonly Row[]) {}

  /** Several of the things may have one id, as they were and as they are. */
  pair(things: readonly Thing[], passes: string[][], placeOf: (one: Row | Thing) => string = () => ''): this {
    for (const labels of passes) {
      const placed = (one: Row | Thing): string[] =>
        [keyOf(one.fields, labels) ?? []].flat().map((key) => placeOf(one) + key)
      const open = this.rows.filter((row) => !this.pairs.has(row))
      if (!open.length) break
      const held = new Held(
        things.filter(({ id }) => !this.claimed.has(id)),
        placed,
      )
      for (const row of open)
        for (const key of placed(row)) {
          let thing = held.claim(key)
          while (thing && this.claimed.has(thing.id)) thing = held.claim(key)
          if (thing) this.claimed.add(thing.id)
          if (thing) this.pairs.set(row, thing)
        }
    }
    return this
  }

  /** Pairs only what follows the same paired row, as a comparison of two texts does. */
  pairBetween(things: readonly Thing[], passes: string[][]): this {
    if (!this.pairs.size) return this
    const places = new Map<Row | Thing, string>()
    let after = ''
    for (const row of this.rows) places.set(row, `${(after = this.pairs.get(row)?.id ?? after)} `)
    after = ''
    for (const thing of things)
      places.set(thing, `${(after = this.claimed.has(thing.id) ? thing.id : after)} `)
    return this.pair(things, passes, (one) => places.get(one) ?? '')
  }
}

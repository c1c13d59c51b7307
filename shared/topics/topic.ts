import type { z } from 'zod'

type Schemas = Record<string, z.ZodType>

/** What one part of the game adds to the saga's vocabulary. Its rules are in `electron/rules/game/<topic>`. */
export interface TopicSchemas {
  /** Ways to spend a season. */
  activities?: readonly z.ZodObject[]
  /** What happens without taking anyone's season. */
  events?: readonly z.ZodObject[]
  /** Keyed lists that each character has. */
  holdings?: Schemas
  /** Keyed lists that the saga has. */
  registers?: Schemas
  /** Keyed lists that have no date in the saga. */
  undated?: Schemas
  /** The totals that anything may add a term to, with their names. */
  totals?: Record<string, string>
}

type Part<One, Key extends string> = One extends Record<Key, infer Value> ? Value : never
type Together<Parts> = (Parts extends unknown ? (part: Parts) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never
type Item<List> = List extends readonly (infer One)[] ? One : never

const parts = (features: readonly object[], key: string): unknown[] =>
  features.flatMap((feature) => (feature as Record<string, unknown>)[key] ?? [])

/** The features' lists under one key, as one list. */
export const joined = <One extends object, Key extends string>(
  features: readonly One[],
  key: Key,
): Item<Part<One, Key>>[] => parts(features, key) as Item<Part<One, Key>>[]

/** The features' records under one key, as one record. */
export const merged = <One extends object, Key extends string>(
  features: readonly One[],
  key: Key,
): Together<Part<One, Key>> & object => Object.assign({}, ...parts(features, key))

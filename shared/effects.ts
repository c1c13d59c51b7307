import { z } from 'zod'
import { Art } from './arts'
import { Book } from './book'
import { Counter, FactName, Facts, HOLDINGS, type Holdings } from './character'
import { Covenant, VisSource } from './covenant'
import { Id } from './fields'

/** The keyed lists that the saga has, each with the type of its values. */
export const REGISTERS = {
  books: Book,
  visSources: VisSource,
  /** The settings of each house rule in force. */
  rules: z.record(z.string(), z.unknown()),
}
export type Registers = { [List in keyof typeof REGISTERS]: z.infer<(typeof REGISTERS)[List]> }

/** Sets one item of a keyed list, or with null takes it out. */
export type Put<Lists> = {
  [List in keyof Lists]: { list: List; key: string; value: Lists[List] | null }
}[keyof Lists]

const putOf = <Lists>(lists: Record<string, z.ZodType>): z.ZodType<Put<Lists>> =>
  z.union(
    Object.entries(lists).map(([list, value]) =>
      z.object({ list: z.literal(list), key: z.string(), value: value.nullable() }),
    ),
  ) as z.ZodType as z.ZodType<Put<Lists>>

export const HoldingPut = putOf<Holdings>(HOLDINGS)

/** All that an entry can do to a saga: deltas for quantities, assignments for facts. */
export const Effect = z.discriminatedUnion('op', [
  z.object({ op: z.literal('arrive'), who: Id }),
  z.object({ op: z.literal('facts'), who: Id, set: Facts, unset: z.array(FactName).optional() }),
  z.object({ op: z.literal('xp'), who: Id, subject: z.string(), by: z.number() }),
  z.object({ op: z.literal('count'), who: Id, counter: Counter, by: z.number() }),
  z.object({ op: z.literal('hold'), who: Id, put: HoldingPut }),
  z.object({ op: z.literal('register'), put: putOf<Registers>(REGISTERS) }),
  z.object({ op: z.literal('vis'), store: Id, art: Art, by: z.number() }),
  z.object({ op: z.literal('covenant'), set: Covenant.partial() }),
])
export type Effect = z.infer<typeof Effect>

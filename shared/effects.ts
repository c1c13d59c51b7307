import { SomeFields } from './edits'
import { z } from 'zod'
import { Art } from './arts'
import { Counter, FactName, Facts } from './character'
import { Covenant } from './covenant'
import { Id, Name } from './fields'
import { HOLDINGS, type Holdings, REGISTERS, type Registers } from './lists'
import { References } from './references'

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

/** Of the people named in what it stores, such as a book's author. */
const references = References.optional()

/** Changes some fields of an item of the saga's lists or, with `who`, of a character's. If the item is gone, it does nothing. */
const EditEffect = z.object({
  op: z.literal('edit'),
  who: Id.optional(),
  list: z.enum(Object.keys({ ...REGISTERS, ...HOLDINGS }) as (keyof Registers | keyof Holdings)[]),
  key: z.string(),
  set: SomeFields,
  was: SomeFields.optional(),
  /** What is edited where the list has no such item, such as a magus's standard laboratory. */
  base: SomeFields.optional(),
  references,
})
export type EditEffect = z.infer<typeof EditEffect>

/** All that an entry can do to a saga: deltas for quantities, assignments for facts. */
export const Effect = z.discriminatedUnion('op', [
  /** With `name` for someone who comes by another's entry, as a familiar does, and has no profile until then. */
  z.object({ op: z.literal('arrive'), who: Id, name: Name.optional() }),
  z.object({ op: z.literal('facts'), who: Id, set: Facts, unset: z.array(FactName).optional(), references }),
  z.object({ op: z.literal('xp'), who: Id, subject: z.string(), by: z.number() }),
  z.object({ op: z.literal('count'), who: Id, counter: Counter, by: z.number() }),
  z.object({ op: z.literal('hold'), who: Id, put: HoldingPut, references }),
  z.object({ op: z.literal('register'), put: putOf<Registers>(REGISTERS), references }),
  EditEffect,
  z.object({ op: z.literal('vis'), store: Id, art: Art, by: z.number() }),
  /** Any other quantity of the saga, such as pounds in the treasury or vis owed. */
  z.object({ op: z.literal('tally'), account: z.string(), by: z.number() }),
  z.object({ op: z.literal('covenant'), set: Covenant.partial() }),
])
export type Effect = z.infer<typeof Effect>

import { z } from 'zod'
import { capitalised } from './words'

/**
 * Schemas that carry their own labels, so that one definition both validates an input and draws
 * its form. A property without a title is not drawn.
 */

export type Picker = 'person' | 'book' | 'subject' | 'ability' | 'store' | 'spell'

export interface Field {
  key: string
  label: string
  type: 'text' | 'prose' | 'number' | 'boolean' | 'choice' | 'group' | Picker
  hint?: string
  /** The list that a text is picked from, and whether it may be something that is not on it. */
  from?: string
  free?: boolean
  /** It is drawn only under the house rule of this id, which is given without its pack. */
  rule?: string
  /** It is drawn only for someone who has a Virtue of one of these ids. */
  virtues?: string[]
  list: boolean
  required: boolean
  /** Folded away under "More" until it has a value. */
  rare: boolean
  /** It states an outcome, which a player's form does not show and his orders cannot carry. */
  gm?: boolean
  initial?: unknown
  min?: number
  max?: number
  options: { value: string; label: string }[]
  fields: Field[]
}

interface Look extends Pick<Field, 'hint' | 'from' | 'free' | 'rule' | 'virtues' | 'gm'> {
  rare?: boolean
}

export const Id = z.string().min(1).max(60)
export const Name = z.string().trim().min(1, 'cannot be empty').max(200)
export const Prose = z.string().max(100_000)

/** Each call on a schema copies it, and a start makes thousands. So a new one is labelled in place. */
const labelled = <Schema extends z.ZodType>(schema: Schema, meta: z.GlobalMeta): Schema => {
  z.globalRegistry.add(schema, meta)
  return schema
}

export const text = (title: string, look?: Look): z.ZodString =>
  labelled(z.string().check(z.trim(), z.maxLength(200)), { title, ...look })
export const name = (title: string, look?: Look): z.ZodString => Name.meta({ title, ...look })
export const prose = (title: string, look?: Look): z.ZodString =>
  Prose.meta({ title, widget: 'prose', ...look })
export const flag = (title: string, look?: Look): z.ZodBoolean => labelled(z.boolean(), { title, ...look })
export const whole = (title: string, min: number, max: number, look?: Look): z.ZodInt =>
  labelled(z.int().check(z.gte(min), z.lte(max)), { title, ...look })
export const amount = (title: string, min: number, max: number, look?: Look): z.ZodNumber =>
  labelled(z.number().check(z.gte(min), z.lte(max)), { title, ...look })
export const pick = (widget: Picker, title: string, look?: Look): z.ZodString =>
  Name.meta({ title, widget, ...look })
/** Picked from a kind of the catalogue, or from a list that a feature's rules give. */
export const listedIn = (from: string, title: string, look?: Look): z.ZodString =>
  Name.meta({ title, from, ...look })
export const many = <Item extends z.ZodType>(item: Item, title: string, look?: Look): z.ZodArray<Item> =>
  labelled(z.array(item).max(500), { title, ...look })

/** One of a few values, given as `{ value: 'Label' }`. */
export const choice = <const Value extends string>(
  title: string,
  labels: Record<Value, string>,
  look?: Look,
): z.ZodEnum<{ [V in Value]: V }> =>
  labelled(z.enum(Object.keys(labels) as Value[]), { title, labels, ...look })

interface Described extends Look {
  type?: string
  title?: string
  widget?: Picker | 'prose'
  enum?: string[]
  labels?: Record<string, string>
  default?: unknown
  minimum?: number
  maximum?: number
  items?: Described
  properties?: Record<string, Described>
  required?: string[]
}

const typeOf = (value: Described): Field['type'] => {
  if (value.widget) return value.widget
  if (value.enum) return 'choice'
  if (value.type === 'object') return 'group'
  if (value.type === 'boolean') return 'boolean'
  return value.type === 'integer' || value.type === 'number' ? 'number' : 'text'
}

const describe = ({ properties = {}, required = [] }: Described): Field[] =>
  Object.entries(properties).flatMap(([key, property]) => {
    if (!property.title) return []
    const value = property.items ?? property
    return {
      key,
      label: property.title,
      type: typeOf(value),
      hint: property.hint,
      from: value.from,
      free: value.free,
      rule: property.rule,
      virtues: property.virtues,
      gm: property.gm,
      list: property.type === 'array',
      required: required.includes(key),
      rare: property.rare ?? false,
      initial: property.default,
      min: value.minimum,
      max: value.maximum,
      options: (value.enum ?? []).map((one) => ({
        value: one,
        label: value.labels?.[one] ?? capitalised(one),
      })),
      fields: describe(value),
    }
  })

const DESCRIBED = new WeakMap<z.ZodType, Field[]>()

export const fieldsOf = (schema: z.ZodType): Field[] => {
  const fields =
    DESCRIBED.get(schema) ??
    describe(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Described)
  DESCRIBED.set(schema, fields)
  return fields
}
